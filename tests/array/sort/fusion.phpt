--TEST--
The first pass of a sort or top-k evaluates its input expression, and the last pass writes the result
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/../fused_input.inc';

compare_fused_sorts();

// A radix pass reads its input in two kernels, which must see the same keys
$matrix = generate_array([2, 7000], 'float', fn () => draw_value('float'));
$create_custom = fn () => OpenCL\DeviceArray::map('-x', ['x' => $matrix], 'float');
compare_fused('custom expression', $create_custom, fn ($input) => $input->argsort());

$short_rows = generate_array([9, 20], 'float', fn () => draw_value('float'));
$medium_rows = generate_array([9, 1000], 'float', fn () => draw_value('float'));
echo run_operation(fn ($input) => $input->argsort(), $short_rows)[1], "\n";
echo run_operation(fn ($input) => $input->topK(3), $short_rows)[1], "\n";
echo run_operation(fn ($input) => $input->topK(3), $medium_rows)[1], "\n";

// Truncating the rows adds no launch to a radix sort
var_dump(run_operation(fn ($input) => $input->topK(900), $medium_rows)[1]
    === run_operation(fn ($input) => $input->argsort(), $medium_rows)[1]);

// Either result of topK() may be released before evaluation
foreach ([3, 40, 900] as $k) {
    [$expected] = run_operation(fn ($input) => $input->topK($k), $medium_rows);
    foreach ([0, 1] as $i) {
        assert_same("result $i of top $k", [$expected[$i]], run_operation(fn ($input) => $input->topK($k)[$i], $medium_rows)[0]);
    }
}
?>
--EXPECT--
rank sort: 0 extra launches
radix sort: 0 extra launches
block select: 0 extra launches
radix select: 0 extra launches
gather: 0 extra launches
64-bit offset: 0 extra launches
half: 0 extra launches
custom expression: 1 extra launches
1
1
1
bool(true)

--TEST--
A scan evaluates its input expression in its own kernel, with identical results
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/../fused_input.inc';

compare_fused_scans();

$cumsum = fn ($input) => $input->cumsum();
$matrix = generate_array([2, 20000], 'float', fn () => mt_rand(1, 999) / 7);
compare_fused('math function, read once', fn () => $matrix->reshape([-1, 100])->sqrt(), $cumsum);
compare_fused('math function, read twice', fn () => $matrix->sqrt(), $cumsum);
compare_fused('large transpose', fn () => $matrix->reshape([200, 200])->transpose(), $cumsum);

// These are also names of macros in the scan kernel
$inputs = ['VALUE' => $matrix[0]->slice(0, 50), 'INPUT' => $matrix[1]->slice(0, 50)];
compare_fused('custom expression', fn () => OpenCL\DeviceArray::map('VALUE - INPUT', $inputs, 'float'), $cumsum);
?>
--EXPECT--
one element: 0 extra launches
short rows: 0 extra launches
long rows: 0 extra launches
reversed view: 0 extra launches
contiguous view: 0 extra launches
64-bit offset: 0 extra launches
bool: 0 extra launches
math function, read once: 0 extra launches
math function, read twice: 1 extra launches
large transpose: 1 extra launches
custom expression: 0 extra launches

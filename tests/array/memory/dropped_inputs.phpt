--TEST--
Small views and lazy results release the large arrays that the script has dropped
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';

skip_on_oclgrind('is too slow for hundreds of MiB');
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/memory.inc';

// Passes 30 matrices of 4 MiB to $step, which returns the next state
function run_loop($name, $state, $step)
{
    for ($i = 1, $peak_bytes = 0; $i <= 30; $i++) {
        $state = $step($state, upload_matrix(4096, $i));
        $peak_bytes = max($peak_bytes, get_used_bytes());
    }
    print_at_most($name, 56 * MIB, $peak_bytes);
    return $state;
}

$collectors = [
    'rows' => fn ($matrix) => $matrix[3],
    'reductions' => fn ($matrix) => $matrix->max(0),
    'rows of lazy arrays' => fn ($matrix) => ($matrix + $matrix)[3],
];
foreach ($collectors as $name => $collect) {
    $results = run_loop($name, [], fn ($results, $matrix) => [...$results, $collect($matrix)]);
    print_json(array_sum(array_map(fn ($result) => $result[0], $results)));
}
unset($results);

$accumulate = fn ($total, $matrix) => $matrix->max(0) + $total;
print_json(run_loop('total', 0, $accumulate)[0]);

$update = fn ($state, $matrix) => [$sum = $state[0] + $matrix, $state[1] + $sum];
print_json(run_loop('a sum of sums', [0, 0], $update)[1][[0, 0]]);

echo "An error waits for the evaluation that the script asks for\n";
$invalid = DeviceArray::map('x +', ['x' => upload_matrix(24 << 10, 1)], 'int')->max(0);
upload_matrix(24 << 10, 1);
echo "uploaded\n";
try {
    $invalid->compute();
} catch (OpenCL\BuildException) {
    echo "BuildException\n";
}
unset($invalid);

echo "One large input at a time\n";
for ($i = 0, $peak_bytes = 0; $i < 3; $i++) {
    $maxima[] = upload_matrix(24 << 10, $i)->max(0);
    $peak_bytes = max($peak_bytes, get_used_bytes());
}
print_at_most('peak', 26 * MIB, $peak_bytes);
unset($maxima);

echo "A reduction stays lazy if its input would remain anyway\n";
$matrix = upload_matrix(24 << 10, 1);
$maximum = $matrix->max(1, true);
$matrix -= $maximum;
$start_count = get_statistic('launch_count');
upload_matrix(24 << 10, 1);
print_json(get_statistic('launch_count') - $start_count);
?>
--EXPECT--
rows: ok
465
reductions: ok
465
rows of lazy arrays: ok
930
total: ok
465
a sum of sums: ok
4960
An error waits for the evaluation that the script asks for
uploaded
BuildException
One large input at a time
peak: ok
A reduction stays lazy if its input would remain anyway
0

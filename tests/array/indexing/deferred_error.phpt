--TEST--
An out-of-range index on the device throws at every read that depends on it, and at no other
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

function get_error_message($read, $array)
{
    try {
        $read($array);
        return 'none';
    } catch (ValueError $error) {
        return $error->getMessage();
    }
}

function assign_row($target, $row)
{
    $target[0] = $row;
    return $target;
}

$matrix = DeviceArray::from([[1, 2], [3, 4], [5, 6]], 'int');
$valid = DeviceArray::from([0, 1, 2], 'int');
$invalid = DeviceArray::from([0, 1, -4], 'int');
$path = __DIR__ . '/deferred_error.npy';
$kernel = cl_create_kernel(build_program('kernel void run(global int *values) {}'), 'run');
$reads = [
    'toArray' => fn ($x) => $x->toArray(),
    'toHost' => fn ($x) => $x->toHost(),
    'element' => fn ($x) => $x[0][0],
    'iteration' => fn ($x) => iterator_to_array($x[0]),
    'json' => fn ($x) => json_encode($x),
    'sum' => fn ($x) => $x->sum(),
    'mean' => fn ($x) => $x->astype('float')->mean(),
    'file' => fn ($x) => $x->toNpy($path),
    'persistent' => fn ($x) => DeviceArray::persistent('deferred_error', fn () => $x),
    'to' => fn ($x) => $x->to(cl_create_command_queue(cl_get_default_context())),
    'kernel' => function ($x) use ($kernel) {
        cl_set_kernel_args($kernel, $x);
        cl_enqueue_nd_range_kernel($x->queue, $kernel, [1]);
    },
    'filter values' => fn ($x) => $x->filter($matrix->gt(0)),
    'filter mask' => fn ($x) => $matrix->filter($x->gt(0)),
    'unique' => fn ($x) => $x->unique(),
    'bincount labels' => fn ($x) => $x[0]->bincount(),
    'bincount weights' => fn ($x) => $valid->bincount($x),
    'unread index' => fn ($x) => ($x + 1)[0]->toArray(),
    'take' => fn ($x) => $x->take($valid)->toArray(),
    'indices' => fn ($x) => $matrix->take($x % 3)->toArray(),
    'put' => fn ($x) => $matrix->put($valid, $x)->toArray(),
    'assigned' => fn ($x) => assign_row(clone $matrix, $x[0])->toArray(),
    'copy on write' => fn ($x) => assign_row(clone $x, 0)->toArray(),
    'concatenate' => fn ($x) => DeviceArray::concatenate([$matrix, $x])[0]->toArray(),
    'matmul' => fn ($x) => $x->matmul($matrix->transpose())->toArray(),
];
$messages = [];
foreach ($reads as $name => $read) {
    $result = $matrix->take($invalid);
    $messages[get_error_message($read, $result)][] = $name;
    $messages[get_error_message($read, $result)][] = "$name again";
    $messages[get_error_message($read, $matrix->take($invalid)->compute())][] = "$name after compute()";
}
foreach ($messages as $message => $names) {
    echo "$message: ", count($names) === 3 * count($reads) ? 'all reads' : implode(', ', $names), "\n";
}
var_dump(file_exists($path));

echo "unrelated results of one kernel\n";
$results = [$matrix->take($invalid) + $matrix, $matrix->take($valid) + $matrix];
DeviceArray::computeAll($results);
print_json($results[1]);
print_exception(fn () => $results[0]->toArray());
print_json([$matrix, $invalid]);

echo "an empty view depends on no index\n";
$result = $matrix->take($invalid);
print_json(DeviceArray::concatenate([$result->slice(0, 0), $matrix]));
print_exception(fn () => $result->toArray());

echo "put\n";
$result = $matrix->put($invalid, 0);
print_exception(fn () => $result[0][0]);

echo "a loop that never reads\n";
$total = $matrix;
for ($step = 0; $step < 4000; $step++) {
    $total = ($total + $matrix->take($step === 300 ? $invalid : $valid))->compute();
    $memory_usage = $step === 1000 ? memory_get_usage() : $memory_usage ?? 0;
}
var_dump(memory_get_usage() - $memory_usage < 100000);
print_exception(fn () => $total->toArray());
?>
--EXPECT--
Index -4 is out of range for axis 0 of the shape [3, 2]: all reads
bool(false)
unrelated results of one kernel
[[2,4],[6,8],[10,12]]
ValueError: Index -4 is out of range for axis 0 of the shape [3, 2]
[[[1,2],[3,4],[5,6]],[0,1,-4]]
an empty view depends on no index
[[1,2],[3,4],[5,6]]
ValueError: Index -4 is out of range for axis 0 of the shape [3, 2]
put
ValueError: Index -4 is out of range for axis 0 of the shape [3, 2]
a loop that never reads
bool(true)
ValueError: Index -4 is out of range for axis 0 of the shape [3, 2]

--TEST--
Scan, sort, indexing and bincount() with empty and 0-dimensional arrays, wrapping sums, and masks written by a kernel
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../support.inc';

function print_array($array)
{
    echo $array->type, ' ', json_encode($array->shape), ' ', json_encode($array), "\n";
}

echo "Empty\n";
$empty = DeviceArray::from([], 'float');
$empty_rows = DeviceArray::from([[], []], 'float');
$list = DeviceArray::from([3, 1, 2], 'float');
$labels = DeviceArray::from([], 'long');
foreach ([$empty->cumsum(), $empty_rows->cumsum(0), $empty_rows->scan('a * b', 1), $empty_rows->sort(), $empty_rows->argsort(0)] as $a) {
    print_array($a);
}
array_map('print_array', [...$empty_rows->topK(1, 0), ...$list->topK(0), $empty_rows->unique()]);
array_map('print_array', [$list->take([]), $empty->take([]), $empty_rows->take([1, 1, 0]), $list->take([[], []])]);
array_map('print_array', [$list->put([], 5), $empty_rows->put([1], 5), $list->filter($list->gt(5))]);
array_map('print_array', [$empty->filter($empty->gt(5)), $empty_rows->filter(DeviceArray::from([true, false], 'bool'))]);
array_map('print_array', [$labels->bincount(), $labels->bincount(minLength: 2), $labels->bincount($empty, 1)]);
print_array(DeviceArray::from([0, 2], 'long')->bincount($empty_rows));

echo "No dimensions\n";
$scalar = DeviceArray::full([], 7, 'float');
array_map('print_array', [$scalar->unique(), $scalar->filter($scalar->gt(5)), $list->take(DeviceArray::full([], -1, 'long'))]);

echo "Values\n";
print_array(DeviceArray::from([PHP_INT_MAX, 1], 'long')->cumsum());
print_array(DeviceArray::from([-0.0, -0.0, 0.0], 'float')->cumsum());
print_array(DeviceArray::from([2048, 1, 1], 'half')->cumsum());
print_array(DeviceArray::from([[1, 2], [3, 4], [5, 6]], 'float')->put([[2], [0]], [7, 8]));
print_array($list->put([0, 1, 0], $list));

echo "A mask whose true bytes are not 1\n";
$mask = DeviceArray::from([false, false, false], 'bool');
$kernel = cl_create_kernel(build_program('kernel void mark(global uchar *mask) { mask[0] = 9; mask[2] = 2; }'), 'mark');
cl_set_kernel_args($kernel, $mask);
cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1);
array_map('print_array', [$mask->cumsum(), $mask->argsort(), $mask->unique(), $mask->bincount(), $list->filter($mask)]);
?>
--EXPECT--
Empty
float [0] []
float [2,0] [[],[]]
float [2,0] [[],[]]
float [2,0] [[],[]]
long [2,0] [[],[]]
float [1,0] [[]]
long [1,0] [[]]
float [0] []
long [0] []
float [0] []
float [0] []
float [0] []
float [3,0] [[],[],[]]
float [2,0] [[],[]]
float [3] [3,1,2]
float [2,0] [[],[]]
float [0] []
float [0] []
float [1,0] [[]]
long [0] []
long [2] [0,0]
float [1] [0]
float [3,0] [[],[],[]]
No dimensions
float [1] [7]
float [1] [7]
float [] 2
Values
long [2] [9223372036854775807,-9223372036854775808]
float [3] [-0,-0,0]
half [3] [2048,2048,2050]
float [3,2] [[7,8],[3,4],[7,8]]
float [3] [2,1,2]
A mask whose true bytes are not 1
long [3] [1,1,2]
long [3] [1,0,2]
bool [2] [false,true]
long [2] [1,2]
float [2] [3,2]

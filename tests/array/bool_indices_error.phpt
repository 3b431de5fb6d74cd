--TEST--
A bool is never an index, an axis or a size
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;
use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$array = DeviceArray::from([[1, 2], [3, 4]], 'int');
$flag = true;
print_exception(fn () => $array->take([false, true]));
print_exception(fn () => $array->take([[0, '1'], [1, &$flag]]));
print_exception(fn () => $array->put([true, false], 9));
print_exception(fn () => $array->transpose([true, false]));
print_exception(fn () => $array->reshape([4, true]));
print_exception(fn () => DeviceArray::zeros([true], 'int'));
print_json($array->take(array_filter([0, '1', 0, -2.0])));

$host = HostArray::from([1, 2], 'int');
print_exception(fn () => $host[true]);
print_exception(fn () => $host[false] = 9);
print_json([isset($host[true]), $host[false] ?? 'default', $host]);

$kernel = cl_create_kernel(build_program('kernel void k(local int *scratch) {}'), 'k');
print_exception(fn () => cl_set_kernel_args($kernel, true));
?>
--EXPECTF--
TypeError: OpenCL\DeviceArray::take(): Argument #1 ($indices) at [0] must be an integer, bool given
TypeError: OpenCL\DeviceArray::take(): Argument #1 ($indices) at [1][1] must be an integer, bool given
TypeError: OpenCL\DeviceArray::put(): Argument #1 ($indices) at [0] must be an integer, bool given
TypeError: OpenCL\DeviceArray::transpose(): Argument #1 ($axes) must be an integer, bool given
TypeError: OpenCL\DeviceArray::reshape(): Argument #1 ($shape) must be an integer, bool given
TypeError: OpenCL\DeviceArray::zeros(): Argument #1 ($shape) must be an integer, bool given
[[3,4],[1,2]]
TypeError: The index of a HostArray must be an integer, bool given
TypeError: The index of a HostArray must be an integer, bool given
[false,"default",[1,2]]
TypeError: %s must be a size of local memory in bytes, %s given

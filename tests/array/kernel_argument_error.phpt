--TEST--
A kernel argument of the wrong type or context throws, and so does array work behind an unresolved user event
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$kernel = cl_create_kernel(build_program('kernel void fill(global int *out, int value) { *out = value; }'), 'fill');
$other_queue = cl_create_command_queue(cl_create_context(get_device()));

print_exception(fn () => cl_set_kernel_arg($kernel, 0, DeviceArray::zeros(1, 'float')));
print_exception(fn () => cl_set_kernel_arg($kernel, 0, DeviceArray::zeros(1, 'int', $other_queue)));
print_exception(fn () => cl_set_kernel_arg($kernel, 1, DeviceArray::zeros([], 'int')));

$start = cl_create_user_event(cl_get_default_context());
$queue = cl_create_command_queue(cl_get_default_context());
cl_set_kernel_args($kernel, $a = DeviceArray::from([1], 'int'), 5);
cl_enqueue_nd_range_kernel($queue, $kernel, 1, wait_for: [$start]);
print_exception(fn () => $a->toArray());
print_exception(fn () => ($a + 1)->compute());
print_exception(fn () => $a[0] = 2);
print_exception(fn () => DeviceArray::from([1], 'int', $queue));
cl_set_user_event_status($start, CL_COMPLETE);
print_json($a);
?>
--EXPECT--
ValueError: cl_set_kernel_arg(): argument 0 (int* out) of kernel fill must be an array of the parameter's type; convert it with astype()
ValueError: cl_set_kernel_arg(): argument 0 (int* out) of kernel fill must be an array of the kernel's context; move it with to()
TypeError: cl_set_kernel_arg(): argument 1 (int value) of kernel fill must be a number for int, OpenCL\DeviceArray given
OpenCL\OpenCLException: OpenCL\DeviceArray::toArray(): CL_INVALID_OPERATION: an array cannot be computed or read behind a user event that is not set; call cl_set_user_event_status() first
OpenCL\OpenCLException: OpenCL\DeviceArray::compute(): CL_INVALID_OPERATION: an array cannot be computed or read behind a user event that is not set; call cl_set_user_event_status() first
OpenCL\OpenCLException: CL_INVALID_OPERATION: an array cannot be computed or read behind a user event that is not set; call cl_set_user_event_status() first
OpenCL\OpenCLException: OpenCL\DeviceArray::from(): CL_INVALID_OPERATION: an array cannot be computed or read behind a user event that is not set; call cl_set_user_event_status() first
[5]

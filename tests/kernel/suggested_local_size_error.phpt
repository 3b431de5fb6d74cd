--TEST--
The query for a local size checks its arguments, and names what the device lacks
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$kernel = cl_create_kernel(build_program('kernel void put(global int *out) { *out = 7; }'), 'put');
$suggest = fn (...$sizes) => cl_get_kernel_suggested_local_work_size(cl_get_default_queue(), $kernel, ...$sizes);
print_exception(fn () => $suggest(4));
cl_set_kernel_args($kernel, create_buffer([0], 'int'));
print_exception(fn () => $suggest([4, 0]));
print_exception(fn () => $suggest([4, 4], 1));
print_exception(fn () => $suggest(PHP_INT_MAX, PHP_INT_MAX));

$extension = 'cl_khr_suggested_local_work_size';
try {
    print_json(count($suggest(4)) === 1);
} catch (OpenCL\OpenCLException $error) {
    print_json(str_ends_with($error->getMessage(), $extension) && !str_contains(get_device_info('extensions'), $extension));
}
?>
--EXPECTF--
OpenCL\OpenCLException: cl_get_kernel_suggested_local_work_size(): CL_INVALID_KERNEL_ARGS: argument 0 (int* out) of kernel put is not set
ValueError: cl_get_kernel_suggested_local_work_size(): Argument #3 ($global_size) must be at least 1 in each dimension
ValueError: cl_get_kernel_suggested_local_work_size(): Argument #4 ($global_offset) must have as many dimensions as $global_size (2), 1 given
ValueError: cl_get_kernel_suggested_local_work_size(): Argument #4 ($global_offset) must keep every index below %d
true

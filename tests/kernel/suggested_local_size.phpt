--TEST--
The suggested local size is that of a launch without one
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (!str_contains(get_device_info('extensions'), 'cl_khr_suggested_local_work_size')) {
    die('skip the device has no cl_khr_suggested_local_work_size');
}
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../support.inc';

$source = 'kernel void get(global int *sizes) { for (uint i = 0; i < get_work_dim(); i++) sizes[i] = get_local_size(i); }';
$kernel = cl_create_kernel(build_program($source), 'get');
$queue = cl_get_default_queue();
foreach ([[96, null], [[12, 10], [1, 2]], [[4, 6, 7], null]] as [$global_size, $offset]) {
    $sizes = DeviceArray::from(array_fill(0, count((array) $global_size), 0), 'int');
    cl_set_kernel_args($kernel, $sizes);
    $suggested = cl_get_kernel_suggested_local_work_size($queue, $kernel, $global_size, $offset);
    cl_enqueue_nd_range_kernel($queue, $kernel, $global_size, null, $offset);
    print_json($suggested === $sizes->toArray());
}
?>
--EXPECT--
true
true
true

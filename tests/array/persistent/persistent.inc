<?php

// The auto_prepend_file of each request.

use OpenCL\DeviceArray;

require __DIR__ . '/../../fpm/request.inc';

function get_persistent_array($values = [1, 2, 3])
{
    return DeviceArray::persistent('key', function () use ($values) {
        echo 'creating ';
        return DeviceArray::from($values, 'int');
    });
}

function double_in_place($array, $queue, $wait_for = [])
{
    $kernel = cl_create_kernel(build_program(TWICE_SOURCE), 'twice');
    cl_set_kernel_args($kernel, $array);
    cl_enqueue_nd_range_kernel($queue, $kernel, count($array), wait_for: $wait_for);
}

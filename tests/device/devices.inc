<?php

// Returns the first device of any platform that supports $partition_type, or null
function find_partitionable_device($partition_type)
{
    foreach (cl_get_device_ids() as $device) {
        $info = cl_get_device_info($device);
        if ($info['partition_max_sub_devices'] >= 2 && in_array($partition_type, $info['partition_properties'])) {
            return $device;
        }
    }
    return null;
}

// Returns two devices of one platform, or null. PoCL has two if POCL_DEVICES lists two.
function find_two_devices()
{
    foreach (cl_get_platform_ids() as $platform) {
        $devices = cl_get_device_ids($platform);
        if (count($devices) >= 2) {
            return array_slice($devices, 0, 2);
        }
    }
    $parent_device = find_partitionable_device(CL_DEVICE_PARTITION_BY_COUNTS);
    return $parent_device ? cl_create_sub_devices($parent_device, [CL_DEVICE_PARTITION_BY_COUNTS => [1, 1]]) : null;
}

function get_platform_info($name)
{
    return cl_get_platform_info(get_device_info('platform'))[$name];
}

// Runs a kernel on $device of $context and returns the squares of 0 to 3
function compute_squares($context, $device = null)
{
    $source = 'kernel void square(global int *out) { int i = get_global_id(0); out[i] = i * i; }';
    $queue = cl_create_command_queue($context, $device);
    $kernel = cl_create_kernel(build_program($source, null, $context), 'square');
    $out = cl_create_buffer($context, CL_MEM_READ_WRITE, 16);
    cl_set_kernel_args($kernel, $out);
    cl_enqueue_nd_range_kernel($queue, $kernel, 4);
    return read_buffer($out, 'int', $queue);
}

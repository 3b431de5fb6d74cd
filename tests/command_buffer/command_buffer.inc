<?php

require_once __DIR__ . '/../support.inc';

// Returns a kernel that computes x[i] = x[i] * factor + addend, so that the result depends on the order of launches
function create_affine_kernel($context = null)
{
    $source = 'kernel void affine(global int *x, int factor, int addend) {
        x[get_global_id(0)] = x[get_global_id(0)] * factor + addend;
    }';
    return cl_create_kernel(build_program($source, null, $context), 'affine');
}

function record_affine($command_buffer, $kernel, $memory, $factor, $addend, $size = 4)
{
    cl_set_kernel_args($kernel, $memory, $factor, $addend);
    return cl_command_nd_range_kernel($command_buffer, $kernel, $size);
}

// Returns a finalized command buffer with the commands of `$record`
function record_commands($record, $queue = null)
{
    $command_buffer = cl_create_command_buffer($queue ?? cl_get_default_queue());
    $record($command_buffer);
    cl_finalize_command_buffer($command_buffer);
    return $command_buffer;
}

// Returns the queues for a command buffer of the default queue. Only the first can use the driver's command buffer.
function get_target_queues()
{
    $out_of_order = get_device_info('queue_properties') & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
    return [
        cl_get_default_queue(),
        cl_create_command_queue(cl_get_default_context()),
        cl_create_command_queue(cl_get_default_context(), null, $out_of_order),
    ];
}

// Returns the version of cl_khr_command_buffer if the extension uses it on this device, or else null
function get_native_revision()
{
    $info = cl_get_device_info(get_device());
    $revision = array_column($info['extensions_with_version'] ?? [], 'version', 'name')['cl_khr_command_buffer'] ?? 0;
    return $revision >= (9 << CL_VERSION_PATCH_BITS | 6) ? $revision : null;
}

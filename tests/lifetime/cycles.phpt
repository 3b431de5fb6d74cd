--TEST--
Handles and arrays in garbage cycles are freed by the collector, while their commands still run
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../callback/callback.inc';

function create_garbage_cycle($result)
{
    $cycle = new stdClass();
    $cycle->self_reference = $cycle;
    $cycle->context = cl_create_context(get_device());
    $cycle->queue = cl_create_command_queue($cycle->context);
    $cycle->program = build_program('kernel void twice(global int *a) { *a *= 2; }', null, $cycle->context);
    $cycle->kernel = cl_create_kernel($cycle->program, 'twice');
    $cycle->buffer = create_buffer([0], 'int', $cycle->context);
    $cycle->input = HostArray::from([21], 'int');
    $cycle->mapped = cl_enqueue_map_buffer($cycle->queue, create_buffer([1], 'int', $cycle->context), CL_MAP_READ, 'int');
    cl_set_mem_object_destructor_callback($cycle->buffer, fn () => print "buffer freed\n");

    $start_event = cl_create_user_event($cycle->context);
    cl_set_kernel_args($cycle->kernel, $cycle->buffer);
    cl_enqueue_write_buffer($cycle->queue, $cycle->buffer, $cycle->input, 0, false, [$start_event]);
    cl_enqueue_nd_range_kernel($cycle->queue, $cycle->kernel, 1);
    $cycle->read = cl_enqueue_read_buffer($cycle->queue, $cycle->buffer, $result, blocking: false);
    return $start_event;
}

function count_handles()
{
    $resource_types = ['cl_context', 'cl_command_queue', 'cl_program', 'cl_kernel', 'cl_mem', 'cl_event'];
    return array_sum(array_map(fn ($resource_type) => count(get_resources($resource_type)), $resource_types));
}

$start_event = create_garbage_cycle($result = new HostArray(1, 'int'));
print_json(count_handles());
gc_collect_cycles();
print_json(count_handles());

cl_set_user_event_status($start_event, CL_COMPLETE);
print_json($result);
unset($start_event);
while (cl_dispatch_callbacks() === 0) {
    usleep(1000);
}
?>
--EXPECT--
7
1
[42]
buffer freed

--TEST--
Accessing the destination of a failed read throws once, unless a wait has reported the failure
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();

function enqueue_failed_read()
{
    $host_array = HostArray::from([-1], 'int');
    $start_event = cl_create_user_event(cl_get_default_context());
    $event = cl_enqueue_read_buffer(cl_get_default_queue(), create_buffer([5], 'int'), $host_array, 0, false, [$start_event]);
    cl_set_user_event_status($start_event, -7);
    return [$host_array, $event];
}

[$host_array] = enqueue_failed_read();
read_buffer(create_buffer([0], 'int'), 'int');
print_exception(fn () => $host_array[0]);
print_json($host_array);

echo "As the source of a write\n";
[$host_array] = enqueue_failed_read();
$target = create_buffer([0], 'int');
print_exception(fn () => cl_enqueue_write_buffer($queue, $target, $host_array));
print_json(read_buffer($target, 'int'));

echo "After a wait\n";
[$host_array, $event] = enqueue_failed_read();
print_exception(fn () => cl_wait_for_events([$event]));
print_json($host_array);
[$host_array] = enqueue_failed_read();
print_exception(fn () => cl_finish($queue));
print_json($host_array);
?>
--EXPECT--
OpenCL\OpenCLException: CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: the command that writes this HostArray failed with status -7
[-1]
As the source of a write
OpenCL\OpenCLException: cl_enqueue_write_buffer(): CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: the command that writes this HostArray failed with status -7
[0]
After a wait
OpenCL\OpenCLException: cl_wait_for_events(): CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: an awaited event failed with status -7
[-1]
OpenCL\OpenCLException: cl_finish(): CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: a command of the queue failed with status -7
[-1]

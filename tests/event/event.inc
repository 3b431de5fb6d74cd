<?php

require __DIR__ . '/../support.inc';

// Returns "waiting" for every incomplete status, because drivers differ in which one a blocked command has
function describe_status($event)
{
    $status = cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS);
    return $status < 0 ? "failed $status" : ($status === CL_COMPLETE ? 'complete' : 'waiting');
}

function show_statuses(...$events)
{
    echo implode(', ', array_map('describe_status', $events)), "\n";
}

// Enqueues a fill that sets the int at $index of $buffer to $value
function enqueue_store($queue, $buffer, $index, $value, $wait_for = [])
{
    return cl_enqueue_fill_buffer($queue, $buffer, pack('l', $value), 4 * $index, 4, $wait_for);
}

// For --SKIPIF--
function skip_without_out_of_order()
{
    $queue = cl_create_command_queue(cl_get_default_context(), null, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, $errcode);
    if ($queue === false) {
        die('skip the device has no out-of-order queues');
    }
}

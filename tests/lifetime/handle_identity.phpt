--TEST--
The info functions return a new handle to an object that was dropped but is still in use
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_create_context(get_device());
$queue = cl_create_command_queue($context);
$ids = [cl_get_context_info($context)['id'], cl_get_command_queue_info($queue)['id']];
$event = cl_enqueue_marker_with_wait_list($queue);
cl_finish($queue);
cl_release($queue);
unset($context);

['context' => $context, 'command_queue' => $new_queue_handle] = cl_get_event_info($event);
var_dump([cl_get_context_info($context)['id'], cl_get_command_queue_info($new_queue_handle)['id']] === $ids);
print_json(read_buffer(create_buffer([1, 2], 'int', $context), 'int', $new_queue_handle));
print_exception(fn () => cl_finish($queue));
?>
--EXPECT--
bool(true)
[1,2]
TypeError: cl_finish(): Argument #1 ($queue) must be a cl_command_queue resource, released resource given

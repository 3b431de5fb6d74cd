--TEST--
A callback's closure and user data are freed once it has run
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$event = cl_enqueue_marker_with_wait_list($queue);
$captured = new stdClass();
$user_data = new stdClass();
$weak_references = [WeakReference::create($captured), WeakReference::create($user_data)];
$get_liveness = fn () => array_map(fn ($reference) => $reference->get() !== null, $weak_references);

cl_set_event_callback($event, CL_COMPLETE, fn () => [$captured, $event], $user_data);
unset($captured, $user_data);
print_json($get_liveness());
cl_finish($queue);
print_json($get_liveness());
?>
--EXPECT--
[true,true]
[false,false]

--TEST--
A write transfers the result of an earlier read, even if the driver copies its source at enqueue time
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/faults.inc';

use_fault_icd(nvidia: true);
$context = cl_get_default_context();
$queue = cl_get_default_queue();
$busy = cl_create_buffer($context, 0, 16 << 20);

foreach ([$queue, cl_create_command_queue($context)] as $writing_queue) {
    foreach ([false, true] as $is_deferred) {
        [$intermediate, $target] = [new HostArray(1, 'int'), create_buffer([0], 'int')];
        $user_event = cl_create_user_event($context);
        cl_enqueue_fill_buffer($queue, $busy, 'x', wait_for: $is_deferred ? [$user_event] : []);
        cl_enqueue_read_buffer($queue, create_buffer([7], 'int'), $intermediate, blocking: false);
        cl_enqueue_write_buffer($writing_queue, $target, $intermediate, blocking: false);
        cl_set_user_event_status($user_event, CL_COMPLETE);
        $results[] = read_buffer($target, 'int', $writing_queue)[0];
    }
}
print_json($results);
?>
--EXPECT--
[7,7,7,7]

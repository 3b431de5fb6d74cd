--TEST--
A wait list orders commands across queues
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$queues = [$queue, cl_create_command_queue($context), cl_create_command_queue($context)];
$buffers = array_map(fn () => create_buffer([0], 'int'), range(0, 6));

foreach ([[], [$start_event = cl_create_user_event($context)]] as $iteration => $wait_for) {
    $event = enqueue_store($queue, $buffers[0], 0, 10 + $iteration, $wait_for);
    for ($i = 1; $i <= 6; $i++) {
        $wait_for = ['any key' => $event, 'twice' => $event];
        $event = cl_enqueue_copy_buffer($queues[$i % 3], $buffers[$i - 1], $buffers[$i], wait_for: $wait_for);
    }
    if ($iteration === 1) {
        show_statuses($event);
        cl_set_user_event_status($start_event, CL_COMPLETE);
    }
    cl_enqueue_read_buffer($queues[1], $buffers[6], $result = new HostArray(1, 'int'), wait_for: [$event]);
    print_json($result);
}
?>
--EXPECT--
[10]
waiting
[11]

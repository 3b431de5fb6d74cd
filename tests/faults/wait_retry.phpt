--TEST--
A wait that fails with CL_OUT_OF_HOST_MEMORY is retried, and not treated as completion of the command
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/faults.inc';

use_fault_icd();
$queue = cl_get_default_queue();
$buffer = create_buffer([7], 'int');
$waits = [
    'clWaitForEvents' => fn ($event) => cl_wait_for_events([$event]),
    'clFinish' => fn () => cl_finish($queue),
    'clGetEventInfo' => fn () => cl_dispatch_callbacks(),
];

foreach ($waits as $call => $wait) {
    $event = cl_enqueue_read_buffer($queue, $buffer, $into = new HostArray(1, 'int'), blocking: false);
    fail_next_call($call);
    $wait($event);
    print_json([$into[0], cl_get_event_info($event, CL_EVENT_COMMAND_EXECUTION_STATUS)]);
}
?>
--EXPECT--
[7,0]
[7,0]
[7,0]

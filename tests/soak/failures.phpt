--TEST--
Failing a user event is safe while the commands that precede its dependents are completing
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;
use OpenCL\OpenCLException;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$other_queue = cl_create_command_queue($context);
$iteration_count = getenv('OPENCL_SOAK') === 'full' ? 300_000 : 3000;
$reported_count = 0;

for ($i = 0; $i < $iteration_count; $i++) {
    $queue = cl_create_command_queue($context);
    $buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, data: $array = new HostArray(1 << 16, 'uchar'));
    $wait_for = [$start_event = cl_create_user_event($context)];
    // Without a fill, the read is the buffer's first use, before which a driver may insert an internal command
    if ($i % 3 > 0) {
        $wait_for[] = cl_enqueue_fill_buffer($i % 3 === 1 ? $queue : $other_queue, $buffer, 'x');
    }
    cl_enqueue_read_buffer($queue, $buffer, $array, 0, false, $wait_for);

    // A random busy-wait varies the time of the failure relative to the completion of the earlier commands
    for ($spin_count = mt_rand(0, 3000); $spin_count > 0; $spin_count--) {
    }
    cl_set_user_event_status($start_event, -7);
    try {
        cl_finish($queue);
    } catch (OpenCLException) {
        $reported_count++;
    }
}
print_json($reported_count === $iteration_count);
?>
--EXPECT--
true

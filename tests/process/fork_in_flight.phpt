--TEST--
A forked child exits without waiting for its parent's commands and builds, or consuming its callbacks
--EXTENSIONS--
opencl
pcntl
--SKIPIF--
<?php

require __DIR__ . '/process.inc';

skip_under_asan();
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../callback/callback.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$stream = cl_get_callback_stream();
$calls = [];
$record_call = function (...$arguments) use (&$calls) {
    $calls[] = end($arguments);
};

cl_set_event_callback(cl_enqueue_marker_with_wait_list($queue), CL_COMPLETE, $record_call, 'ready');
[$readable, $none] = [[$stream], null];
stream_select($readable, $none, $none, 50);

$start_event = cl_create_user_event($context);
$read = cl_enqueue_read_buffer($queue, create_buffer([7], 'int'), $host_array = new HostArray(1, 'int'), 0, false, [$start_event]);
cl_set_event_callback($read, CL_COMPLETE, $record_call, 'read');
$program = cl_create_program_with_source($context, sprintf('kernel void answer(global int *a) { *a = %d; }', mt_rand()));
cl_build_program($program, callback: $record_call, user_data: 'built');

$child = pcntl_fork();
if ($child === 0) {
    print_exception(cl_dispatch_callbacks(...));
    print_exception(fn () => $host_array[0]);
    print_exception(fn () => cl_create_kernel($program, 'answer'));
    exit(7);
}
pcntl_waitpid($child, $status);
print_json([pcntl_wifexited($status), pcntl_wexitstatus($status)]);

$readable = [$stream];
print_json(stream_select($readable, $none, $none, 0));
cl_set_user_event_status($start_event, CL_COMPLETE);
run_callbacks(3);
sort($calls);
print_json([$calls, $host_array]);
?>
--EXPECTF--
OpenCL\OpenCLException: cl_dispatch_callbacks(): CL_INVALID_OPERATION: this process was forked %s
OpenCL\OpenCLException: CL_INVALID_OPERATION: this process was forked %s
OpenCL\OpenCLException: cl_create_kernel(): CL_INVALID_OPERATION: this process was forked %s
[true,7]
1
[["built","read","ready"],[7]]

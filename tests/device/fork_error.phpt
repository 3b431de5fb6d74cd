--TEST--
In a child forked after driver initialization, calls throw and shutdown does not call the driver
--EXTENSIONS--
opencl
pcntl
--SKIPIF--
<?php

require __DIR__ . '/../process/process.inc';

skip_under_asan();
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_create_context(get_device());
$queue = cl_create_command_queue($context);
$buffer = create_buffer([1, 2], 'int', $context);
$program = build_program('kernel void twice(global int *x) { x[get_global_id(0)] *= 2; }', null, $context);
$kernel = cl_create_kernel($program, 'twice');
cl_set_kernel_args($kernel, $buffer);
$event = cl_enqueue_nd_range_kernel($queue, $kernel, 2);
$plain = HostArray::from([5], 'int');
$pinned = HostArray::pinned($context, 1, 'int');

$child = pcntl_fork();
if ($child === 0) {
    print_exception(cl_get_platform_ids(...));
    print_exception(cl_get_device_ids(...));
    print_exception(cl_get_default_context(...));
    print_exception(cl_get_default_queue(...));
    print_exception(fn () => cl_create_context_from_type(CL_DEVICE_TYPE_ALL));
    print_exception(fn () => cl_get_context_info($context));
    print_exception(fn () => cl_set_kernel_args($kernel, $buffer));
    print_exception(fn () => cl_enqueue_nd_range_kernel($queue, $kernel, 2));
    print_exception(fn () => cl_wait_for_events([$event]));
    print_exception(fn () => cl_finish($queue));
    print_exception(fn () => $pinned[0]);
    $plain[0] += 1;
    print_json($plain);
    unset($event, $kernel);
    exit(7);
}
pcntl_waitpid($child, $status);
print_json(pcntl_wexitstatus($status));
cl_enqueue_nd_range_kernel($queue, $kernel, 2);
print_json(read_buffer($buffer, 'int', $queue));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_get_platform_ids(): CL_INVALID_OPERATION: this process was forked after OpenCL had started, which drivers do not support; fork before the first cl_* call
OpenCL\OpenCLException: cl_get_device_ids(): CL_INVALID_OPERATION: this process was forked %s
OpenCL\OpenCLException: cl_get_default_context(): CL_INVALID_OPERATION: this process was forked %s
OpenCL\OpenCLException: cl_get_default_queue(): CL_INVALID_OPERATION: this process was forked %s
OpenCL\OpenCLException: cl_create_context_from_type(): CL_INVALID_OPERATION: this process was forked %s
OpenCL\OpenCLException: cl_get_context_info(): CL_INVALID_OPERATION: this process was forked %s
OpenCL\OpenCLException: cl_set_kernel_args(): CL_INVALID_OPERATION: this process was forked %s
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): CL_INVALID_OPERATION: this process was forked %s
OpenCL\OpenCLException: cl_wait_for_events(): CL_INVALID_OPERATION: this process was forked %s
OpenCL\OpenCLException: cl_finish(): CL_INVALID_OPERATION: this process was forked %s
OpenCL\OpenCLException: CL_INVALID_OPERATION: this process was forked %s
[6]
7
[4,8]

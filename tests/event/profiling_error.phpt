--TEST--
Only a complete command of a profiling queue has timestamps
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([0], 'int');
$unprofiled = cl_enqueue_write_buffer($queue, $buffer, 'x');
$start_event = cl_create_user_event($context);
$profiling_queue = cl_create_command_queue($context, properties: CL_QUEUE_PROFILING_ENABLE);
$deferred = cl_enqueue_fill_buffer($profiling_queue, $buffer, 'x', wait_for: [$start_event]);

print_exception(fn () => cl_get_event_profiling_info($queue));
print_exception(fn () => cl_get_event_profiling_info($deferred, CL_EVENT_CONTEXT));
print_exception(fn () => cl_get_event_profiling_info($unprofiled, CL_PROFILING_COMMAND_END));
print_exception(fn () => cl_get_event_profiling_info($start_event, CL_PROFILING_COMMAND_END));
print_exception(fn () => cl_get_event_profiling_info($deferred, CL_PROFILING_COMMAND_END));
var_dump(cl_get_event_profiling_info($unprofiled)['end']);

cl_set_user_event_status($start_event, -7);
print_exception(fn () => cl_get_event_profiling_info($deferred, CL_PROFILING_COMMAND_END));
?>
--EXPECTF--
TypeError: cl_get_event_profiling_info(): Argument #1 ($event) %s
ValueError: cl_get_event_profiling_info(): Argument #2 ($name) %s
OpenCL\OpenCLException: cl_get_event_profiling_info(): CL_PROFILING_INFO_NOT_AVAILABLE: %s
OpenCL\OpenCLException: cl_get_event_profiling_info(): CL_PROFILING_INFO_NOT_AVAILABLE: %s
OpenCL\OpenCLException: cl_get_event_profiling_info(): CL_PROFILING_INFO_NOT_AVAILABLE: %s
NULL
OpenCL\OpenCLException: cl_get_event_profiling_info(): CL_PROFILING_INFO_NOT_AVAILABLE: %s

--TEST--
Each info function checks its handle and the name
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$program = build_program('kernel void work(global int *out) {}');
$kernel = cl_create_kernel($program, 'work');
$readers = [
    'cl_get_platform_info' => [get_device_info('platform')],
    'cl_get_device_info' => [get_device()],
    'cl_get_context_info' => [cl_get_default_context()],
    'cl_get_command_queue_info' => [cl_get_default_queue()],
    'cl_get_program_info' => [$program],
    'cl_get_program_build_info' => [$program, null],
    'cl_get_kernel_info' => [$kernel],
    'cl_get_kernel_arg_info' => [$kernel, 0],
    'cl_get_kernel_work_group_info' => [$kernel, null],
];
$buffer = create_buffer([0], 'int');
foreach ($readers as $function => $arguments) {
    print_exception(fn () => $function($buffer, ...array_slice($arguments, 1)));
    print_exception(fn () => $function(...$arguments, name: CL_MEM_SIZE));
}
print_exception(fn () => cl_get_device_info(get_device(), CL_DEVICE_NAME + (1 << 32)));
print_exception(fn () => cl_get_kernel_arg_info($kernel, 1));
print_exception(fn () => cl_get_kernel_arg_info($kernel, 'in'));
print_exception(fn () => cl_get_program_build_info($program, CL_PROGRAM_BUILD_LOG));

echo "A query that fails in the driver\n";
$unbuilt = cl_create_program_with_source(cl_get_default_context(), 'kernel void work() {}');
print_exception(fn () => cl_get_program_info($unbuilt, CL_PROGRAM_NUM_KERNELS));
?>
--EXPECTF--
TypeError: cl_get_platform_info(): Argument #1 ($platform) must be a cl_platform resource, cl_mem resource given
ValueError: cl_get_platform_info(): Argument #2 ($name) must be one of this call's CL_%s_* constants
TypeError: cl_get_device_info(): Argument #1 ($device) must be a cl_device resource, cl_mem resource given
ValueError: cl_get_device_info(): Argument #2 ($name) must be one of this call's CL_%s_* constants
TypeError: cl_get_context_info(): Argument #1 ($context) must be a cl_context resource, cl_mem resource given
ValueError: cl_get_context_info(): Argument #2 ($name) must be one of this call's CL_%s_* constants
TypeError: cl_get_command_queue_info(): Argument #1 ($queue) must be a cl_command_queue resource, cl_mem resource given
ValueError: cl_get_command_queue_info(): Argument #2 ($name) must be one of this call's CL_%s_* constants
TypeError: cl_get_program_info(): Argument #1 ($program) must be a cl_program resource, cl_mem resource given
ValueError: cl_get_program_info(): Argument #2 ($name) must be one of this call's CL_%s_* constants
TypeError: cl_get_program_build_info(): Argument #1 ($program) must be a cl_program resource, cl_mem resource given
ValueError: cl_get_program_build_info(): Argument #3 ($name) must be one of this call's CL_%s_* constants
TypeError: cl_get_kernel_info(): Argument #1 ($kernel) must be a cl_kernel resource, cl_mem resource given
ValueError: cl_get_kernel_info(): Argument #2 ($name) must be one of this call's CL_%s_* constants
TypeError: cl_get_kernel_arg_info(): Argument #1 ($kernel) must be a cl_kernel resource, cl_mem resource given
ValueError: cl_get_kernel_arg_info(): Argument #3 ($name) must be one of this call's CL_%s_* constants
TypeError: cl_get_kernel_work_group_info(): Argument #1 ($kernel) must be a cl_kernel resource, cl_mem resource given
ValueError: cl_get_kernel_work_group_info(): Argument #3 ($name) must be one of this call's CL_%s_* constants
ValueError: cl_get_device_info(): Argument #2 ($name) must be one of this call's CL_%s_* constants
ValueError: cl_get_kernel_arg_info(): Argument #2 ($arg) %s
ValueError: cl_get_kernel_arg_info(): Argument #2 ($arg) %s
TypeError: cl_get_program_build_info(): Argument #2 ($device) must be a cl_device resource, int given
A query that fails in the driver
OpenCL\OpenCLException: cl_get_program_info(): CL_INVALID_PROGRAM_EXECUTABLE: %s

--TEST--
On OpenCL 1.2 every newer call throws, and none reaches the driver
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/faults.inc';

use_fault_icd(opencl_1_2: true);
$context = cl_get_default_context();
$queue = cl_get_default_queue();
$program = build_program('kernel void put(global int *out) { *out = 7; }');
$kernel = cl_create_kernel($program, 'put');
$buffer = create_buffer([0], 'int');
$array = new HostArray(1, 'int');

$newer_calls = [
    'cl_get_host_timer' => [get_device()],
    'cl_get_device_and_host_timer' => [get_device()],
    'cl_set_default_device_command_queue' => [$context, get_device(), $queue],
    'cl_create_program_with_il' => [$context, str_pad("\x03\x02\x23\x07", 20, "\0")],
    'cl_set_program_specialization_constant' => [$program, 0, 1, 'int'],
    'cl_set_kernel_arg_svm_pointer' => [$kernel, 0, $array],
    'cl_set_kernel_exec_info' => [$kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, []],
    'cl_get_kernel_sub_group_info' => [$kernel, null, CL_KERNEL_MAX_NUM_SUB_GROUPS],
    'cl_create_buffer_with_properties' => [$context, null, 0, 4],
    'cl_create_pipe' => [$context, 0, 4, 4],
    'cl_get_pipe_info' => [$buffer],
    'cl_create_image_with_properties' => [$context, null, 0, ['order' => CL_RGBA, 'data_type' => CL_FLOAT], ['width' => 1]],
    'cl_create_sampler_with_properties' => [$context],
    'cl_svm_alloc' => [$context, 0, 4, 'int'],
    'cl_svm_free' => [$context, $array],
    'cl_enqueue_svm_free' => [$queue, [$array]],
    'cl_enqueue_svm_memcpy' => [$queue, $array, 'abcd'],
    'cl_enqueue_svm_mem_fill' => [$queue, $array, 'a'],
    'cl_command_svm_memcpy' => [cl_create_command_buffer($queue), $array, 'abcd'],
    'cl_enqueue_svm_map' => [$queue, CL_MAP_READ, $array],
    'cl_enqueue_svm_unmap' => [$queue, $array],
    'cl_enqueue_svm_migrate_mem' => [$queue, []],
];

foreach ($newer_calls as $function => $arguments) {
    print_exception(fn () => $function(...$arguments));
}
print_exception(fn () => cl_create_command_queue($context, null, CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE));
print_exception(fn () => cl_get_device_info(get_device(), CL_DEVICE_SVM_CAPABILITIES));
print_json(get_device_info('svm_capabilities'));

echo "Functions that the extension emulates still work\n";
cl_set_program_release_callback($program, fn () => null);
cl_set_context_destructor_callback($context, fn () => null);
cl_set_kernel_args($kernel, $buffer);
$queue = cl_create_command_queue_with_properties($context);
cl_enqueue_nd_range_kernel($queue, cl_clone_kernel($kernel), 1);
print_json(read_buffer($buffer, 'int', $queue));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_get_host_timer(): CL_INVALID_OPERATION: this call requires OpenCL 2.1, and the device has 1.2
OpenCL\OpenCLException: cl_get_device_and_host_timer(): CL_INVALID_OPERATION: this call requires OpenCL 2.1, and the device has 1.2
OpenCL\OpenCLException: cl_set_default_device_command_queue(): CL_INVALID_OPERATION: this call requires OpenCL 2.1, and the device has 1.2
OpenCL\OpenCLException: cl_create_program_with_il(): CL_INVALID_OPERATION: this call requires OpenCL 2.1, and the platform has 1.2
OpenCL\OpenCLException: cl_set_program_specialization_constant(): CL_INVALID_PROGRAM: only a program from SPIR-V has specialization constants
ValueError: cl_set_kernel_arg_svm_pointer(): argument 0 (int* out) of kernel put must be a buffer or a HostArray from cl_svm_alloc()%s
OpenCL\OpenCLException: cl_set_kernel_exec_info(): CL_INVALID_OPERATION: this call requires OpenCL 2.0, and the device has 1.2
OpenCL\OpenCLException: cl_get_kernel_sub_group_info(): CL_INVALID_OPERATION: %s
OpenCL\OpenCLException: cl_create_buffer_with_properties(): CL_INVALID_OPERATION: this call requires OpenCL 3.0, and the platform has 1.2
OpenCL\OpenCLException: cl_create_pipe(): CL_INVALID_OPERATION: this call requires OpenCL 2.0, and the platform has 1.2
TypeError: cl_get_pipe_info(): Argument #1 ($pipe) must be a pipe, a buffer given
OpenCL\OpenCLException: cl_create_image_with_properties(): CL_INVALID_OPERATION: this call requires OpenCL 3.0, and the platform has 1.2
OpenCL\OpenCLException: cl_create_sampler_with_properties(): CL_INVALID_OPERATION: this call requires OpenCL 2.0, and the platform has 1.2
OpenCL\OpenCLException: cl_svm_alloc(): CL_INVALID_OPERATION: this call requires OpenCL 2.0, and the device has 1.2
ValueError: cl_svm_free(): Argument #2 ($svm) must be a HostArray from cl_svm_alloc()%s
ValueError: cl_enqueue_svm_free(): Argument #2 ($svm_arrays) must be a HostArray from cl_svm_alloc()%s
OpenCL\OpenCLException: cl_enqueue_svm_memcpy(): CL_INVALID_OPERATION: this call requires OpenCL 2.0, and the device has 1.2
ValueError: cl_enqueue_svm_mem_fill(): Argument #2 ($svm) must be a HostArray from cl_svm_alloc()%s
OpenCL\OpenCLException: cl_command_svm_memcpy(): CL_INVALID_OPERATION: this call requires OpenCL 2.0, and the device has 1.2
ValueError: cl_enqueue_svm_map(): Argument #3 ($svm) must be a HostArray from cl_svm_alloc()%s
ValueError: cl_enqueue_svm_unmap(): Argument #2 ($svm) must be a HostArray from cl_svm_alloc()%s
OpenCL\OpenCLException: cl_enqueue_svm_migrate_mem(): CL_INVALID_OPERATION: this call requires OpenCL 2.1, and the device has 1.2
OpenCL\OpenCLException: cl_create_command_queue(): CL_INVALID_OPERATION: this call requires OpenCL 2.0, and the device has 1.2
OpenCL\OpenCLException: cl_get_device_info(): CL_INVALID_OPERATION: this call requires OpenCL 2.0, and the device has 1.2
null
Functions that the extension emulates still work
[7]

--TEST--
A built-in kernel runs
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../faults/faults.inc';

use_fault_icd(built_in: true);
foreach ([[null, 'add'], [get_device(), ['add']]] as [$devices, $names]) {
    $program = cl_create_program_with_built_in_kernels(cl_get_default_context(), $devices, $names, $code);
    $kernel = cl_create_kernel($program, 'add');
    $sum = create_buffer([0, 0], 'char');
    cl_set_kernel_args($kernel, create_buffer([1, 2], 'char'), create_buffer([10, 20], 'char'), $sum);
    cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 2);
    print_json([$code, read_buffer($sum, 'char')]);
}
?>
--EXPECT--
[0,[11,22]]
[0,[11,22]]

--TEST--
A pointer argument rejects any value but a buffer of the kernel's context
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['put' => $kernel] = build_kernels('kernel void put(global int *out) { *out = 1; }');
$released = create_buffer([0], 'int');
cl_release($released);
$values = [0, 4096, false, 'data', [1, 2], new stdClass(), cl_get_default_queue(), $released, new HostArray(1, 'int')];
foreach ([...$values, create_buffer([0], 'int', cl_create_context(get_device()))] as $value) {
    print_exception(fn () => cl_set_kernel_args($kernel, $value));
}
print_exception(fn () => cl_set_kernel_arg($kernel, 0, 4096, 'long'));
?>
--EXPECTF--
TypeError: cl_set_kernel_args(): argument 0 (int* out) of kernel put must be a buffer, shared memory or null, int given
TypeError: %s must be a buffer, shared memory or null, int given
TypeError: %s must be a buffer, shared memory or null, %s given
TypeError: %s must be a buffer, shared memory or null, string given
TypeError: %s must be a buffer, shared memory or null, array given
TypeError: %s must be a buffer, shared memory or null, stdClass given
TypeError: %s must be a buffer, shared memory or null, cl_command_queue resource given
TypeError: %s must be a buffer, shared memory or null, released resource given
ValueError: %s; copy this HostArray with cl_create_buffer()
ValueError: cl_set_kernel_args(): argument 0 (int* out) of kernel put must belong to the kernel's context
ValueError: cl_set_kernel_arg(): argument 0 (int* out) of kernel put is not of the type that was given for it

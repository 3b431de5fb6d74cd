--TEST--
A kernel enqueues a child on an on-device queue, which the host cannot use
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

skip_without('max_on_device_queues', 'on-device queues');
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

$context = cl_create_context(get_device());
$flags = CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
$default_queue = cl_create_command_queue($context, null, $flags | CL_QUEUE_ON_DEVICE_DEFAULT);
print_json(cl_create_command_queue($context, null, $flags | CL_QUEUE_ON_DEVICE_DEFAULT) === $default_queue);
$host_queue = cl_create_command_queue($context);
print_json(cl_get_command_queue_info($host_queue, CL_QUEUE_DEVICE_DEFAULT) === $default_queue);

$other_queue = cl_create_command_queue($context, null, [CL_QUEUE_PROPERTIES => $flags, CL_QUEUE_SIZE => 16384]);
print_json(cl_get_command_queue_info($other_queue, CL_QUEUE_SIZE));

['parent' => $kernel] = build_kernels('
    kernel void parent(global int *out, queue_t queue) {
        enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(3), ^{ out[get_global_id(0)] = 7; });
    }', '-cl-std=CL2.0', $context);
cl_set_kernel_arg($kernel, 'queue', $other_queue);
print_json(run_kernel($kernel, 'int', 3));

cl_set_default_device_command_queue($context, get_device(), $other_queue);
print_json(cl_get_command_queue_info($host_queue, CL_QUEUE_DEVICE_DEFAULT) === $other_queue);

print_exception(fn () => cl_set_kernel_arg($kernel, 'queue', $host_queue));
print_exception(fn () => cl_enqueue_nd_range_kernel($other_queue, $kernel, 1));
print_exception(fn () => cl_finish($other_queue));
?>
--EXPECTF--
true
true
16384
[7,7,7]
true
%s: cl_set_kernel_arg(): %son-device%S
%s: cl_enqueue_nd_range_kernel(): %son-device%S
%s: cl_finish(): %son-device%S

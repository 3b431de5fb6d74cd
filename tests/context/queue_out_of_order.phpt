--TEST--
An out-of-order queue follows its wait lists
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (!(cl_get_device_info(get_device(), CL_DEVICE_QUEUE_PROPERTIES) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)) {
    die('skip the device has no out-of-order queues');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_create_command_queue(cl_get_default_context(), null, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
print_json(cl_get_command_queue_info($queue, CL_QUEUE_PROPERTIES) === CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);

$kernel = cl_create_kernel(build_program('kernel void append(global int *x, int digit) { *x = *x * 10 + digit; }'), 'append');
$number = create_buffer([0], 'int');
$previous = [];
foreach (range(1, 9) as $digit) {
    cl_set_kernel_args($kernel, $number, $digit);
    $previous = [cl_enqueue_nd_range_kernel($queue, $kernel, 1, wait_for: $previous)];
}
cl_finish($queue);
print_json(read_buffer($number, 'int'));
?>
--EXPECT--
true
[123456789]

--TEST--
cl_enqueue_fill_buffer() repeats patterns of every size
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 20);
cl_enqueue_fill_buffer($queue, $buffer, HostArray::from([1.5], 'float'));
cl_enqueue_fill_buffer($queue, $buffer, pack('f', -2), 4, 8);
cl_enqueue_fill_buffer($queue, $buffer, "\0", offset: 16);
print_json(read_buffer($buffer, 'float'));

$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 512);
$bytes = new HostArray(512, 'uchar');
for ($size = 1; $size <= 128; $size *= 2) {
    $pattern = pack('C*', ...range(1, $size));
    cl_enqueue_fill_buffer($queue, $buffer, "\0");
    cl_enqueue_fill_buffer($queue, $buffer, $pattern, $size, 2 * $size);
    cl_enqueue_read_buffer($queue, $buffer, $bytes);
    $matches[$size] = $bytes->toBytes() === str_pad(str_repeat("\0", $size) . $pattern . $pattern, 512, "\0");
}
print_json($matches);

echo "The pattern is copied by the call\n";
$start_event = cl_create_user_event($context);
$pattern = HostArray::from([3], 'int');
cl_enqueue_fill_buffer($queue, $buffer, $pattern, wait_for: [$start_event]);
$pattern[0] = 4;
cl_set_user_event_status($start_event, CL_COMPLETE);
print_json(array_count_values(read_buffer($buffer, 'int')));
?>
--EXPECT--
[1.5,-2.0,-2.0,1.5,0.0]
{"1":true,"2":true,"4":true,"8":true,"16":true,"32":true,"64":true,"128":true}
The pattern is copied by the call
{"3":128}

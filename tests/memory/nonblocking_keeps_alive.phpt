--TEST--
A non-blocking transfer keeps its string or array alive
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$size = 100000;
$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 3 * $size);
$start_event = cl_create_user_event($context);

$string = str_repeat('a', $size);
cl_enqueue_write_buffer($queue, $buffer, $string, 0, false, [$start_event]);
$string[0] = '!';
cl_enqueue_write_buffer($queue, $buffer, str_repeat('b', $size), $size, false);
$array = HostArray::fromBytes(str_repeat('c', $size + 1), 'uchar');
cl_enqueue_write_buffer($queue, $buffer, $array->subarray(1), 2 * $size, false);
cl_enqueue_read_buffer($queue, $buffer, new HostArray($size, 'uchar'), 0, false);
unset($string, $array);

// These strings would reuse the memory if it had been freed
$heap_fillers = array_map(fn () => str_repeat('z', $size), range(1, 8));
cl_set_user_event_status($start_event, CL_COMPLETE);

cl_enqueue_read_buffer($queue, $buffer, $result = new HostArray(3 * $size, 'uchar'));
print_json(count_chars($result->toBytes(), 1));
print_json(count_chars(implode($heap_fillers), 1));
?>
--EXPECT--
{"97":100000,"98":100000,"99":100000}
{"122":800000}

--TEST--
Memory that only finished or dropped transfers reference does not exhaust memory_limit
--EXTENSIONS--
opencl
--INI--
memory_limit=32M
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$size = 4 << 20;
$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, $size);
for ($i = 1; $i <= 40; $i++) {
    cl_enqueue_write_buffer($queue, $buffer, (new HostArray($size / 4, 'int'))->fill($i), blocking: false);
}
cl_enqueue_read_buffer($queue, $buffer, $last = new HostArray(1, 'int'), $size - 4);
print_json($last);

for ($i = 1; $i <= 40; $i++) {
    cl_enqueue_write_buffer($queue, $buffer, str_repeat(pack('l', -$i), $size / 4), blocking: false);
}
cl_enqueue_read_buffer($queue, $buffer, $last, $size - 4);
print_json($last);
?>
--EXPECT--
[40]
[-40]

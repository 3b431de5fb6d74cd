--TEST--
Every kind of host access to an array first waits for the pending transfer
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$length = 1 << 20;
$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, $length);
cl_enqueue_fill_buffer($queue, $buffer, "\7");

$accessors = [
    'index' => fn ($tail) => [$tail[0]],
    'toArray' => fn ($tail) => $tail->toArray(),
    'toBytes' => fn ($tail) => [ord($tail->toBytes())],
    'foreach' => fn ($tail) => iterator_to_array($tail),
    'clone' => fn ($tail) => clone $tail,
    'view' => fn ($tail) => $tail->view('char'),
    'serialize' => fn ($tail) => unserialize(serialize($tail)),
    'new buffer' => fn ($tail) => read_buffer(cl_create_buffer($context, 0, data: $tail), 'uchar'),
];
foreach ($accessors as $name => $accessor) {
    $host_array = new HostArray($length, 'uchar');
    cl_enqueue_read_buffer($queue, $buffer, $host_array, blocking: false);
    echo "$name: ";
    print_json($accessor($host_array->subarray($length - 1)));
}

echo "A modification waits for the pending read, and does not affect the pending write\n";
cl_enqueue_read_buffer($queue, $buffer, $host_array, blocking: false);
$host_array[$length - 1] = 8;
cl_enqueue_write_buffer($queue, $buffer, $host_array, blocking: false);
$host_array->fill(9);
cl_enqueue_read_buffer($queue, $buffer, $tail = new HostArray(2, 'uchar'), $length - 2);
print_json($tail);
?>
--EXPECT--
index: [7]
toArray: [7]
toBytes: [7]
foreach: [7]
clone: [7]
view: [7]
serialize: [7]
new buffer: [7]
A modification waits for the pending read, and does not affect the pending write
[7,8]

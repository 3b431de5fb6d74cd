--TEST--
A pinned HostArray is zero-filled, works in transfers, and outlives its context's handle
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_create_context(get_device());
$queue = cl_create_command_queue($context);
HostArray::pinned($context, 4, 'int')->fill(-1);
$pinned = HostArray::pinned($context, 4, 'int');
print_json([$pinned->type, $pinned->byteSize, $pinned]);
print_json(HostArray::pinned($context, 0, 'float4'));

$buffer = create_buffer([1, 2, 3, 4], 'int', $context);
cl_enqueue_read_buffer($queue, $buffer, $pinned, blocking: false);
$pinned[0] = 10;
cl_enqueue_write_buffer($queue, $buffer, $pinned->subarray(0, 2), offset: 8);
print_json(read_buffer($buffer, 'int', $queue));

$view = $pinned->view('int2');
cl_release($context);
unset($queue, $buffer, $pinned);
print_json($view);
print_json(clone $view);
?>
--EXPECT--
["int",16,[0,0,0,0]]
[]
[1,2,10,2]
[[10,2],[3,4]]
[[10,2],[3,4]]

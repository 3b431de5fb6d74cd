--TEST--
A sub-buffer shares a region of its parent buffer, and keeps the parent alive
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$alignment = get_device_info('mem_base_addr_align') / 8;
$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, data: str_repeat("\1", $alignment) . str_repeat("\2", $alignment + 3));
$middle = cl_create_sub_buffer($buffer, CL_MEM_READ_WRITE, $alignment, 4, $errcode);
$tail = cl_create_sub_buffer($buffer, 0, 2 * $alignment);
var_dump($errcode);
print_json(read_buffer($tail, 'uchar'));

cl_enqueue_write_buffer($queue, $middle, "\5\6", 1);
cl_enqueue_read_buffer($queue, $buffer, $surrounding_bytes = new HostArray(6, 'uchar'), $alignment - 1);
print_json($surrounding_bytes);

$info = cl_get_mem_object_info($middle);
print_json([$info['size'], $info['offset'] === $alignment, $info['associated_memobject'] === $buffer]);

unset($info);
cl_release($buffer);
print_json(read_buffer($middle, 'uchar'));
$parent = cl_get_mem_object_info($tail, CL_MEM_ASSOCIATED_MEMOBJECT);
var_dump(cl_get_mem_object_info($parent, CL_MEM_SIZE) === 2 * $alignment + 3);
?>
--EXPECT--
int(0)
[2,2,2]
[1,2,5,6,2,2]
[4,true,true]
[2,5,6,2]
bool(true)

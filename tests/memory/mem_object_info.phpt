--TEST--
cl_get_mem_object_info() describes a buffer
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$buffer = cl_create_buffer($context, CL_MEM_READ_ONLY | CL_MEM_HOST_READ_ONLY, 24);
$info = cl_get_mem_object_info($buffer);
var_dump($info['type'] === CL_MEM_OBJECT_BUFFER, $info['flags'] === (CL_MEM_READ_ONLY | CL_MEM_HOST_READ_ONLY));
var_dump($info['context'] === $context, $info['reference_count'] >= 1);
print_json([$info['size'], $info['offset'], $info['map_count'], $info['associated_memobject']]);
var_dump(is_string($info['id']) && $info['id'] !== cl_get_mem_object_info(create_buffer([1], 'int'))['id']);
var_dump(cl_get_mem_object_info($buffer, CL_MEM_SIZE), cl_get_mem_object_info($buffer, CL_MEM_CONTEXT) === $context);
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
[24,0,0,null]
bool(true)
int(24)
bool(true)

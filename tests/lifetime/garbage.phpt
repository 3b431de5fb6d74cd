--TEST--
Buffers and pinned arrays that only garbage cycles reference are collected before they accumulate
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/garbage.inc';

$context = cl_get_default_context();
$allocate = fn () => cl_create_buffer($context, CL_MEM_READ_WRITE, ALLOCATION_SIZE);
check_garbage_collection($allocate);
check_garbage_collection(fn () => cl_create_sub_buffer($allocate(), 0, 0, 4));
check_garbage_collection(fn () => OpenCL\HostArray::pinned($context, ALLOCATION_SIZE, 'uchar'));

echo "With the collector disabled\n";
gc_disable();
check_garbage_collection($allocate);
?>
--EXPECT--
collected
collected
collected
With the collector disabled
32 uncollected

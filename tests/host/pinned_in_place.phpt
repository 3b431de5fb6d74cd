--TEST--
A buffer uses a pinned array of any size in place
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
foreach ([1, 100, 64 << 20] as $size) {
    $pinned = HostArray::pinned($context, $size, 'uchar');
    $pinned[$size - 1] = 7;
    $buffer = cl_create_buffer($context, CL_MEM_USE_HOST_PTR, data: $pinned);
    print_json(cl_enqueue_map_buffer(cl_get_default_queue(), $buffer, CL_MAP_READ, 'uchar', $size - 1));
}
?>
--EXPECT--
[7]
[7]
[7]

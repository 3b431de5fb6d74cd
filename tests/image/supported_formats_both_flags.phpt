--TEST--
CL_MEM_READ_WRITE has no effect in combination with CL_MEM_KERNEL_READ_AND_WRITE
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
skip_without('image_support', 'images');
skip_without('max_read_write_image_args', 'images that a kernel both reads and writes');
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

$get_formats = fn ($flags) => cl_get_supported_image_formats(cl_get_default_context(), $flags);
print_json($get_formats(CL_MEM_KERNEL_READ_AND_WRITE | CL_MEM_READ_WRITE) === $get_formats(CL_MEM_KERNEL_READ_AND_WRITE));
?>
--EXPECT--
true

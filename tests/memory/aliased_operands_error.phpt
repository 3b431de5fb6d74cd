--TEST--
The source and destination of a transfer or copy must not alias the same memory
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
skip_without('image_support', 'images');
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$array = HostArray::from(range(1, 16), 'char');
$create_host_ptr_buffer = fn () => cl_create_buffer($context, CL_MEM_USE_HOST_PTR, data: $array);
$regular_buffer = create_buffer(range(1, 16), 'char');
$format = ['order' => CL_RGBA, 'data_type' => CL_UNORM_INT8];
$create_image = fn () => cl_create_image($context, 0, $format, ['width' => 4, 'buffer' => $regular_buffer]);

print_exception(fn () => cl_enqueue_read_buffer($queue, $create_host_ptr_buffer(), $array->subarray(1)));
print_exception(fn () => cl_enqueue_write_buffer_rect($queue, $create_host_ptr_buffer(), $array, [1], [0], [2, 2]));
print_exception(fn () => cl_enqueue_copy_buffer($queue, $create_host_ptr_buffer(), $create_host_ptr_buffer(), 1));
print_exception(fn () => cl_enqueue_write_buffer($queue, $regular_buffer, cl_enqueue_map_buffer($queue, $regular_buffer, CL_MAP_READ, 'char', 1)));
print_exception(fn () => cl_enqueue_copy_image($queue, $create_image(), $create_image(), [1]));
print_exception(fn () => cl_enqueue_copy_image_to_buffer($queue, $create_image(), cl_create_sub_buffer($regular_buffer, 0, 0), [1]));

echo "Bytes may be read onto themselves\n";
cl_enqueue_fill_buffer($queue, $buffer = $create_host_ptr_buffer(), "\7");
cl_enqueue_read_buffer($queue, $buffer, $end = $array->subarray(14), 14);
print_json($end);
?>
--EXPECT--
OpenCL\OpenCLException: cl_enqueue_read_buffer(): CL_MEM_COPY_OVERLAP: the source and the destination share their memory
OpenCL\OpenCLException: cl_enqueue_write_buffer_rect(): CL_MEM_COPY_OVERLAP: the source and the destination share their memory
OpenCL\OpenCLException: cl_enqueue_copy_buffer(): CL_MEM_COPY_OVERLAP: the source and the destination share their memory
OpenCL\OpenCLException: cl_enqueue_write_buffer(): CL_MEM_COPY_OVERLAP: the source and the destination share their memory
OpenCL\OpenCLException: cl_enqueue_copy_image(): CL_MEM_COPY_OVERLAP: the source and the destination share their memory
OpenCL\OpenCLException: cl_enqueue_copy_image_to_buffer(): CL_MEM_COPY_OVERLAP: the source and the destination share their memory
Bytes may be read onto themselves
[7,7]

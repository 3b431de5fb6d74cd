--TEST--
Every use of an OpenGL object that is not acquired throws, and a failed acquire changes no object
--EXTENSIONS--
opencl
ffi
--SKIPIF--
<?php

require __DIR__ . '/gl.inc';

skip_without_gl();
?>
--FILE--
<?php

require __DIR__ . '/gl.inc';
require __DIR__ . '/../command_buffer/command_buffer.inc';

[$context, $queue] = create_shared_context();
$buffer = cl_create_from_gl_buffer($context, 0, create_gl_buffer(str_repeat("\0", 16)));
$image = cl_create_from_gl_renderbuffer($context, 0, create_gl_renderbuffer(2, 2));
$plain = create_buffer([0, 0, 0, 0], 'int', $context);
$kernel = create_affine_kernel($context);
$command_buffer = record_commands(fn ($commands) => record_affine($commands, $kernel, $buffer, 1, 1), $queue);

print_exception(fn () => cl_enqueue_acquire_gl_objects($queue, [$buffer, $plain]));
print_exception(fn () => cl_enqueue_acquire_gl_objects($queue, [$buffer, $image, $buffer]));
print_exception(fn () => cl_enqueue_acquire_gl_objects(cl_get_default_queue(), [$buffer]));
fail_next_call('clEnqueueAcquireGLObjects');
print_exception(fn () => cl_enqueue_acquire_gl_objects($queue, [$buffer, $image]));

print_exception(fn () => cl_enqueue_nd_range_kernel($queue, $kernel, 4));
print_exception(fn () => cl_enqueue_command_buffer($command_buffer));
print_exception(fn () => read_buffer($buffer, 'int', $queue));
print_exception(fn () => cl_enqueue_fill_buffer($queue, cl_create_sub_buffer($buffer, 0, 0, 4), 'a'));
print_exception(fn () => cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ, 'int'));
print_exception(fn () => cl_enqueue_map_image($queue, $image, CL_MAP_READ, 'int'));
print_exception(fn () => cl_enqueue_copy_buffer_to_image($queue, $plain, $image));
print_exception(fn () => cl_enqueue_migrate_mem_objects($queue, [$image]));
print_exception(fn () => cl_enqueue_release_gl_objects($queue, [$buffer]));

cl_enqueue_acquire_gl_objects($queue, [$buffer, $image]);
print_exception(fn () => cl_enqueue_acquire_gl_objects($queue, [$image]));
$mapped = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ, 'int');
print_exception(fn () => cl_enqueue_release_gl_objects($queue, [$image, $buffer]));
cl_enqueue_unmap_mem_object($queue, $mapped);
cl_enqueue_release_gl_objects($queue, [$image, $buffer]);
print_exception(fn () => cl_enqueue_fill_image($queue, $image, [0, 0, 0, 0]));
?>
--EXPECT--
ValueError: cl_enqueue_acquire_gl_objects(): Argument #2 ($mem_objects) must contain only memory objects from the cl_create_from_gl_* functions
OpenCL\OpenCLException: cl_enqueue_acquire_gl_objects(): CL_INVALID_OPERATION: an OpenGL object is already acquired, or is listed twice
OpenCL\OpenCLException: cl_enqueue_acquire_gl_objects(): CL_INVALID_CONTEXT: the context does not use cl_khr_gl_sharing; create it with [CL_GL_CONTEXT_KHR => true]
OpenCL\OpenCLException: cl_enqueue_acquire_gl_objects(): CL_OUT_OF_HOST_MEMORY: the driver is out of host memory
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): CL_INVALID_OPERATION: the OpenGL object is not acquired; call cl_enqueue_acquire_gl_objects() first
OpenCL\OpenCLException: cl_enqueue_command_buffer(): CL_INVALID_OPERATION: the OpenGL object is not acquired; call cl_enqueue_acquire_gl_objects() first
OpenCL\OpenCLException: cl_enqueue_read_buffer(): CL_INVALID_OPERATION: the OpenGL object is not acquired; call cl_enqueue_acquire_gl_objects() first
OpenCL\OpenCLException: cl_enqueue_fill_buffer(): CL_INVALID_OPERATION: the OpenGL object is not acquired; call cl_enqueue_acquire_gl_objects() first
OpenCL\OpenCLException: cl_enqueue_map_buffer(): CL_INVALID_OPERATION: the OpenGL object is not acquired; call cl_enqueue_acquire_gl_objects() first
OpenCL\OpenCLException: cl_enqueue_map_image(): CL_INVALID_OPERATION: the OpenGL object is not acquired; call cl_enqueue_acquire_gl_objects() first
OpenCL\OpenCLException: cl_enqueue_copy_buffer_to_image(): CL_INVALID_OPERATION: the OpenGL object is not acquired; call cl_enqueue_acquire_gl_objects() first
OpenCL\OpenCLException: cl_enqueue_migrate_mem_objects(): CL_INVALID_OPERATION: the OpenGL object is not acquired; call cl_enqueue_acquire_gl_objects() first
OpenCL\OpenCLException: cl_enqueue_release_gl_objects(): CL_INVALID_OPERATION: an OpenGL object is not acquired, or is listed twice
OpenCL\OpenCLException: cl_enqueue_acquire_gl_objects(): CL_INVALID_OPERATION: an OpenGL object is already acquired, or is listed twice
OpenCL\OpenCLException: cl_enqueue_release_gl_objects(): CL_INVALID_OPERATION: an OpenGL object is mapped; call cl_enqueue_unmap_mem_object() first
OpenCL\OpenCLException: cl_enqueue_fill_image(): CL_INVALID_OPERATION: the OpenGL object is not acquired; call cl_enqueue_acquire_gl_objects() first

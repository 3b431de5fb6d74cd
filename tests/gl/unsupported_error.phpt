--TEST--
A device without cl_khr_gl_sharing throws and names it
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (str_contains(get_device_info('extensions'), '_gl_sharing')) {
    die('skip the device has OpenGL sharing');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

print_exception(fn () => cl_create_context(get_device(), [CL_GL_CONTEXT_KHR => true]));
print_exception(fn () => cl_get_gl_context_info(get_device_info('platform')));
print_exception(fn () => cl_create_from_gl_buffer(cl_get_default_context(), 0, 1));
?>
--EXPECT--
OpenCL\OpenCLException: cl_create_context(): CL_INVALID_OPERATION: the device lacks the extension cl_khr_gl_sharing
OpenCL\OpenCLException: cl_get_gl_context_info(): CL_INVALID_OPERATION: no device of the platform has the extension cl_khr_gl_sharing
OpenCL\OpenCLException: cl_create_from_gl_buffer(): CL_INVALID_CONTEXT: the context does not use cl_khr_gl_sharing; create it with [CL_GL_CONTEXT_KHR => true]

--TEST--
Sharing checks the current OpenGL context, and the flags, names and targets of objects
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

use_fault_icd(gl_sharing: true);
$sharing = [CL_GL_CONTEXT_KHR => true];
print_exception(fn () => cl_create_context(get_device(), $sharing));
print_exception(fn () => cl_get_gl_context_info(get_device_info('platform')));

create_gl_context();
print_exception(fn () => cl_create_context(get_device(), [CL_GL_CONTEXT_KHR => 0x7F001000]));
print_exception(fn () => cl_create_context(get_device(), $sharing + [CL_CONTEXT_INTEROP_USER_SYNC => true]));

$context = cl_create_context(get_device(), $sharing);
$name = create_gl_buffer('abcd');
$texture = create_gl_texture(GL_TEXTURE_2D, [2, 2]);
print_exception(fn () => cl_create_from_gl_buffer($context, CL_MEM_ALLOC_HOST_PTR, $name));
print_exception(fn () => cl_create_from_gl_buffer($context, 0, (1 << 32) + $name));
print_exception(fn () => cl_create_from_gl_renderbuffer($context, 0, 99));
print_json([cl_create_from_gl_buffer($context, 0, 99, $errcode), $errcode === CL_INVALID_GL_OBJECT]);
print_exception(fn () => cl_create_from_gl_texture($context, 0, GL_TEXTURE_2D_MULTISAMPLE, 0, $texture));
print_exception(fn () => cl_create_from_gl_texture($context, 0, GL_TEXTURE_2D, -1, $texture));
print_exception(fn () => cl_get_gl_object_info(create_buffer([0], 'int', $context)));
print_exception(fn () => cl_get_gl_texture_info(cl_create_from_gl_buffer($context, 0, $name)));
?>
--EXPECT--
OpenCL\OpenCLException: cl_create_context(): CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR: no OpenGL context is current on this thread
OpenCL\OpenCLException: cl_get_gl_context_info(): CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR: no OpenGL context is current on this thread
ValueError: cl_create_context(): Argument #2 ($properties) must have as CL_GL_CONTEXT_KHR a bool, where true selects the current OpenGL context
ValueError: cl_create_context(): Argument #2 ($properties) must not combine CL_GL_CONTEXT_KHR with CL_CONTEXT_INTEROP_USER_SYNC
ValueError: cl_create_from_gl_buffer(): Argument #2 ($flags) must be a combination of the CL_MEM_* flags that this call takes
ValueError: cl_create_from_gl_buffer(): Argument #3 ($buffer) must be between 1 and 4294967295
OpenCL\OpenCLException: cl_create_from_gl_renderbuffer(): CL_INVALID_GL_OBJECT: the OpenGL object is not valid
[false,true]
ValueError: cl_create_from_gl_texture(): Argument #3 ($target) must be a texture target such as GL_TEXTURE_2D, or a face of a cube map, without multisampling
ValueError: cl_create_from_gl_texture(): Argument #4 ($mip_level) must be between 0 and 2147483647
ValueError: cl_get_gl_object_info(): Argument #1 ($mem_object) must be created from an OpenGL object
ValueError: cl_get_gl_texture_info(): Argument #1 ($image) must be created from an OpenGL texture

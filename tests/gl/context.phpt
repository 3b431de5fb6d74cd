--TEST--
A context shares the current OpenGL context, whose handles a script never sees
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
require __DIR__ . '/../info/info.inc';

[$context] = create_shared_context();
$platform = get_device_info('platform');
$properties = cl_get_context_info($context, CL_CONTEXT_PROPERTIES);
print_json($properties === [CL_CONTEXT_PLATFORM => $platform, CL_GL_CONTEXT_KHR => true]);

$second = cl_create_context_from_type(CL_DEVICE_TYPE_ALL, $properties);
print_json(cl_get_mem_object_info(cl_create_from_gl_buffer($second, 0, create_gl_buffer('abc')), CL_MEM_SIZE));
print_json(cl_get_context_info(cl_create_context(get_device(), [CL_GL_CONTEXT_KHR => false]), CL_CONTEXT_PROPERTIES));

$info = check_info_by_name(fn ($name) => cl_get_gl_context_info($platform, $name), ['CL_']);
print_json($info['current_device_for_gl_context_khr'] === get_device());
print_json($info['devices_for_gl_context_khr'] === [get_device()]);
?>
--EXPECT--
true
3
[]
true
true

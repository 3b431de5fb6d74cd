--TEST--
Kernels and command buffers access an OpenGL buffer between its acquire and its release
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
$name = create_gl_buffer(pack('l*', 1, 2, 3, 4));
$buffer = cl_create_from_gl_buffer($context, CL_MEM_READ_WRITE, $name);
$info = cl_get_gl_object_info($buffer);
print_json([array_keys($info), $info['type'] === CL_GL_OBJECT_BUFFER, $info['name'] === $name]);

$kernel = create_affine_kernel($context);
$command_buffer = record_commands(fn ($commands) => record_affine($commands, $kernel, $buffer, 10, 1), $queue);
$acquire = cl_enqueue_acquire_gl_objects($queue, [$buffer]);
cl_enqueue_nd_range_kernel($queue, $kernel, 2);
cl_enqueue_command_buffer($command_buffer);
$release = cl_enqueue_release_gl_objects($queue, [$buffer]);
cl_finish($queue);
print_json(array_values(unpack('l*', read_gl_buffer($name, 16))));
print_json(cl_get_event_info($acquire, CL_EVENT_COMMAND_TYPE) === CL_COMMAND_ACQUIRE_GL_OBJECTS);
print_json(cl_get_event_info($release, CL_EVENT_COMMAND_TYPE) === CL_COMMAND_RELEASE_GL_OBJECTS);

echo "Behind a user event\n";
$user_event = cl_create_user_event($context);
cl_enqueue_acquire_gl_objects($queue, [$buffer], [$user_event]);
cl_enqueue_nd_range_kernel($queue, $kernel, 4);
cl_enqueue_release_gl_objects($queue, [$buffer]);
cl_enqueue_release_gl_objects($queue, []);
call_gl('glNamedBufferSubData', $name, 0, 16, pack('l*', 5, 6, 7, 8));
cl_set_user_event_status($user_event, CL_COMPLETE);
cl_finish($queue);
print_json(array_values(unpack('l*', read_gl_buffer($name, 16))));
?>
--EXPECT--
[["id","type","name"],true,true]
[111,211,31,41]
true
true
Behind a user event
[51,61,71,81]

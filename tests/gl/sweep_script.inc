<?php

// The script of sweep.phpt.

require __DIR__ . '/gl.inc';

create_gl_context();
$context = cl_create_context(get_device(), [CL_GL_CONTEXT_KHR => true]);
$queue = cl_create_command_queue($context);
$buffer = cl_create_from_gl_buffer($context, 0, create_gl_buffer('abcd'));
$texture = cl_create_from_gl_texture($context, 0, GL_TEXTURE_2D, 0, create_gl_texture(GL_TEXTURE_2D, [1, 1]));
$renderbuffer = cl_create_from_gl_renderbuffer($context, 0, create_gl_renderbuffer(1, 1));
$result = cl_create_from_gl_buffer($context, 0, create_gl_buffer('....'));
cl_enqueue_acquire_gl_objects($queue, [$buffer, $texture, $renderbuffer, $result]);
cl_enqueue_copy_buffer_to_image($queue, $buffer, $texture);
cl_enqueue_copy_image($queue, $texture, $renderbuffer);
cl_enqueue_copy_image_to_buffer($queue, $renderbuffer, $result);
cl_enqueue_release_gl_objects($queue, [$buffer, $texture, $renderbuffer, $result]);
cl_finish($queue);
print_json(read_gl_buffer(cl_get_gl_object_info($result)['name'], 4));
print_json(cl_get_gl_texture_info($texture)['texture_target']);
print_json(count(cl_get_gl_context_info(cl_get_platform_ids()[0])['devices_for_gl_context_khr']));

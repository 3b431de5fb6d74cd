--TEST--
Each kind of texture, and a renderbuffer, is an image with the same extent and pixels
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

[$context, $queue] = create_shared_context();
$cases = [
    [GL_TEXTURE_1D, [4], 0, CL_GL_OBJECT_TEXTURE1D, 4],
    [GL_TEXTURE_1D_ARRAY, [4, 3], 0, CL_GL_OBJECT_TEXTURE1D_ARRAY, 12],
    [GL_TEXTURE_2D, [8, 4], 1, CL_GL_OBJECT_TEXTURE2D, 8],
    [GL_TEXTURE_2D_ARRAY, [4, 2, 3], 0, CL_GL_OBJECT_TEXTURE2D_ARRAY, 24],
    [GL_TEXTURE_3D, [4, 2, 2], 0, CL_GL_OBJECT_TEXTURE3D, 16],
];
foreach ($cases as [$target, $extent, $level, $type, $pixel_count]) {
    $texture = create_gl_texture($target, $extent, $level + 1);
    $image = cl_create_from_gl_texture($context, CL_MEM_READ_WRITE, $target, $level, $texture);
    $pixels = pack('l*', ...range(1, $pixel_count));
    cl_enqueue_acquire_gl_objects($queue, [$image]);
    cl_enqueue_write_image($queue, $image, $pixels);
    cl_enqueue_release_gl_objects($queue, [$image]);
    cl_finish($queue);
    $size = strlen($pixels);
    print_json([
        read_from_gl($size, 'glGetTextureImage', $texture, $level, GL_RGBA, GL_UNSIGNED_BYTE, $size) === $pixels,
        array_slice(cl_get_gl_object_info($image), 1) === ['type' => $type, 'name' => $texture],
        array_slice(cl_get_gl_texture_info($image), 1) === ['texture_target' => $target, 'mipmap_level' => $level],
        cl_get_gl_texture_info($image, CL_GL_MIPMAP_LEVEL) === $level,
    ]);
}

echo "A kernel reads what OpenGL has rendered\n";
$renderbuffer = create_gl_renderbuffer(2, 1);
call_gl('glBindFramebuffer', GL_FRAMEBUFFER, create_gl_name('glCreateFramebuffers'));
call_gl('glFramebufferRenderbuffer', GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, $renderbuffer);
call_gl('glClearBufferfv', GL_COLOR, 0, pack('f*', 1, 0, 1, 0));
$image = cl_create_from_gl_renderbuffer($context, CL_MEM_READ_ONLY, $renderbuffer);
$source = 'kernel void get(read_only image2d_t image, global float4 *out) { *out = read_imagef(image, (int2) (1, 0)); }';
$kernel = cl_create_kernel(build_program($source, null, $context), 'get');
cl_set_kernel_args($kernel, $image, $color = create_buffer([0, 0, 0, 0], 'float', $context));
cl_enqueue_acquire_gl_objects($queue, [$image]);
cl_enqueue_nd_range_kernel($queue, $kernel, 1);
cl_enqueue_release_gl_objects($queue, [$image]);
print_json([read_buffer($color, 'float', $queue), cl_get_gl_object_info($image)['type'] === CL_GL_OBJECT_RENDERBUFFER]);
?>
--EXPECT--
[true,true,true,true]
[true,true,true,true]
[true,true,true,true]
[true,true,true,true]
[true,true,true,true]
A kernel reads what OpenGL has rendered
[[1.0,0.0,1.0,0.0],true]

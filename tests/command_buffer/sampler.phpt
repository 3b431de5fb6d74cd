--TEST--
A launch with a sampler is replayed, since PoCL 7 corrupts its heap when it records one
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

skip_without('image_support', 'images');
?>
--FILE--
<?php

require __DIR__ . '/../image/image.inc';
require __DIR__ . '/../faults/faults.inc';
require __DIR__ . '/command_buffer.inc';

use_fault_icd();
$source = 'kernel void read_clamped(global int *values, read_only image2d_t image, sampler_t sampler) {
    values[get_global_id(0)] += read_imageui(image, sampler, (int2) (get_global_id(0), 0)).x;
}';
$kernel = cl_create_kernel(build_program($source), 'read_clamped');
$buffer = create_buffer([1, 2, 3, 4], 'int');
$image = create_image(['width' => 2, 'height' => 2]);
$command_buffer = record_commands(function ($commands) use ($kernel, $buffer, $image) {
    $sampler = cl_create_sampler(cl_get_default_context(), false, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST);
    cl_set_kernel_args($kernel, $buffer, $image, $sampler);
    cl_command_copy_buffer_to_image($commands, $buffer, $image);
    cl_command_nd_range_kernel($commands, $kernel, 4);
});
unset($kernel);

cl_enqueue_command_buffer($command_buffer);
cl_enqueue_command_buffer($command_buffer);
print_json(read_buffer($buffer, 'int'));
echo get_driver_state()['command_buffer'], " native command buffers\n";
?>
--EXPECT--
[4,8,9,10]
0 native command buffers

<?php

require __DIR__ . '/../support.inc';

// Every device with images supports this format. A pixel has the size of an int, so tests write it as one int.
const RGBA8 = ['order' => CL_RGBA, 'data_type' => CL_UNSIGNED_INT8];

function create_image($desc, $pixels = null, $flags = CL_MEM_READ_WRITE)
{
    $data = $pixels === null ? null : OpenCL\HostArray::from($pixels, 'int');
    return cl_create_image(cl_get_default_context(), $flags, RGBA8, $desc, $data);
}

function read_pixels($image, $type = 'int')
{
    $info = cl_get_image_info($image);
    $count = $info['width'] * max($info['height'], 1) * max($info['depth'], 1) * max($info['array_size'], 1);
    $host_array = new OpenCL\HostArray($count, $type);
    cl_enqueue_read_image(cl_get_default_queue(), $image, $host_array);
    return $host_array->toArray();
}

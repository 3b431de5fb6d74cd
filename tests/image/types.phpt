--TEST--
Every image type stores its data, and the type is inferred from the dimensions
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/image.inc';

skip_without('image_support', 'images');
?>
--FILE--
<?php

require __DIR__ . '/image.inc';

$images = [
    '1D' => [CL_MEM_OBJECT_IMAGE1D, ['width' => 12]],
    '1D array' => [CL_MEM_OBJECT_IMAGE1D_ARRAY, ['width' => 4, 'array_size' => 3]],
    '2D' => [CL_MEM_OBJECT_IMAGE2D, ['width' => 4, 'height' => 3]],
    '2D of one row' => [CL_MEM_OBJECT_IMAGE2D, ['width' => 12, 'height' => 1]],
    '2D by name' => [CL_MEM_OBJECT_IMAGE2D, ['type' => CL_MEM_OBJECT_IMAGE2D, 'width' => 6, 'height' => 2]],
    '2D array' => [CL_MEM_OBJECT_IMAGE2D_ARRAY, ['width' => 2, 'height' => 3, 'array_size' => 2]],
    '3D' => [CL_MEM_OBJECT_IMAGE3D, ['width' => 3, 'height' => 2, 'depth' => 2]],
];
foreach ($images as $name => [$type, $desc]) {
    $image = create_image($desc, range(1, 12));
    $info = cl_get_image_info($image);
    echo "$name: ";
    print_json([
        cl_get_mem_object_info($image, CL_MEM_TYPE) === $type,
        [$info['width'], $info['height'], $info['depth'], $info['array_size']],
        read_pixels($image) === range(1, 12),
    ]);
}
?>
--EXPECT--
1D: [true,[12,0,0,0],true]
1D array: [true,[4,0,0,3],true]
2D: [true,[4,3,0,0],true]
2D of one row: [true,[12,1,0,0],true]
2D by name: [true,[6,2,0,0],true]
2D array: [true,[2,3,0,2],true]
3D: [true,[3,2,2,0],true]

--TEST--
HostArray::fromGd() returns RGBA rows, with alpha, palettes and the transparent color
--EXTENSIONS--
opencl
gd
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

foreach (['imagecreatetruecolor', 'imagecreate'] as $create) {
    $image = $create(3, 2);
    imagealphablending($image, false);
    $colors = [[255, 0, 0, 0], [0, 255, 0, 127], [0, 0, 255, 63], [1, 2, 3, 64], [4, 5, 6, 0], [7, 8, 9, 0]];
    foreach ($colors as $i => $color) {
        imagesetpixel($image, $i % 3, intdiv($i, 3), imagecolorallocatealpha($image, ...$color));
    }
    imagecolortransparent($image, imagecolorat($image, 1, 1));

    $pixels = HostArray::fromGd($image);
    echo $pixels->type, ' ';
    print_json($pixels);
}
?>
--EXPECT--
uchar4 [[255,0,0,255],[0,255,0,0],[0,0,255,129],[1,2,3,126],[4,5,6,0],[7,8,9,255]]
uchar4 [[255,0,0,255],[0,255,0,0],[0,0,255,129],[1,2,3,126],[4,5,6,0],[7,8,9,255]]

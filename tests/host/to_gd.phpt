--TEST--
toGd() keeps colors and each of GD's alpha levels, also through a PNG
--EXTENSIONS--
opencl
gd
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$image = HostArray::from([[255, 0, 0, 255], [0, 255, 0, 0], [0, 0, 255, 128], [1, 2, 3, 127]], 'uchar4')->toGd(2);
print_json([imagesx($image), imagesy($image), imageistruecolor($image)]);
foreach ([[0, 0], [1, 0], [0, 1], [1, 1]] as [$x, $y]) {
    printf("%08x\n", imagecolorat($image, $x, $y));
}

$levels = imagecreatetruecolor(128, 1);
imagealphablending($levels, false);
$colors = array_map(fn ($alpha) => $alpha << 24 | 0x102030 + $alpha, range(0, 127));
foreach ($colors as $x => $color) {
    imagesetpixel($levels, $x, 0, $color);
}
ob_start();
imagepng(HostArray::fromGd($levels)->toGd(1));
$column = imagecreatefromstring(ob_get_clean());
print_json(array_map(fn ($y) => imagecolorat($column, 0, $y), range(0, 127)) === $colors);
?>
--EXPECT--
[2,2,true]
00ff0000
7f00ff00
3f0000ff
40010203
true

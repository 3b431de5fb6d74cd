--TEST--
fromGd() and toGd() convert true-color and palette images, with alpha
--EXTENSIONS--
opencl
gd
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$image = imagecreatetruecolor(2, 1);
imagealphablending($image, false);
imagesetpixel($image, 0, 0, 0x00102030);
imagesetpixel($image, 1, 0, 0x7f405060);
$array = DeviceArray::fromGd($image);
print_json([$array->type, $array->shape, $array]);

$palette = imagecreate(1, 3);
imagecolorallocate($palette, 1, 2, 3);
imagesetpixel($palette, 0, 1, imagecolorallocatealpha($palette, 4, 5, 6, 64));
imagesetpixel($palette, 0, 2, imagecolortransparent($palette, imagecolorallocate($palette, 7, 8, 9)));
print_json(DeviceArray::fromGd($palette));

$print_pixels = function ($array) {
    $image = $array->toGd();
    $pixels = array_map(fn ($x) => sprintf('%08x', imagecolorat($image, $x, 0)), range(0, imagesx($image) - 1));
    echo imagesx($image), ' x ', imagesy($image), ': ', implode(' ', $pixels), "\n";
};
$print_pixels($array);
$print_pixels($array->slice(0, 3, axis: 2));
$print_pixels($array->slice(1, 1, axis: 2));
$print_pixels(DeviceArray::from([[0, 1, 255], [4, 5, 6]], 'uchar'));

echo "Several chunks, through a PNG file\n";
$random = new Random\Randomizer(new Random\Engine\Mt19937(1));
$large = OpenCL\HostArray::fromBytes($random->getBytes(701 * 803 * 4), 'uchar4')->toGd(701);
$expected = OpenCL\HostArray::fromGd($large)->toBytes();
$array = DeviceArray::fromGd($large);
imagepng($array->toGd(), $stream = fopen('php://memory', 'w+'), 0);
$decoded = imagecreatefromstring(stream_get_contents($stream, offset: 0));
print_json([$array->shape, $array->toHost()->toBytes() === $expected, OpenCL\HostArray::fromGd($decoded)->toBytes() === $expected]);
?>
--EXPECT--
["uchar",[1,2,4],[[[16,32,48,255],[64,80,96,0]]]]
[[[1,2,3,255]],[[4,5,6,126]],[[7,8,9,0]]]
2 x 1: 00102030 7f405060
2 x 1: 00102030 00405060
2 x 1: 00202020 00505050
3 x 2: 00000000 00010101 00ffffff
Several chunks, through a PNG file
[[803,701,4],true,true]

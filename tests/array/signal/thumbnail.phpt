--TEST--
A GD image of several chunks keeps its pixels in fromGd(), and its colors in a thumbnail
--EXTENSIONS--
opencl
gd
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';
skip_on_oclgrind('takes minutes for this size');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use OpenCL\HostArray;

$image = imagecreatetruecolor(1001, 701);
imagealphablending($image, false);
imagefilledrectangle($image, 0, 0, 1000, 350, 0x7f00ff00);
imagefilledrectangle($image, 0, 351, 1000, 700, 0x00c81e0a);

$pixels = DeviceArray::fromGd($image);
var_dump($pixels->toHost()->toBytes() === HostArray::fromGd($image)->toBytes());
$thumbnail = $pixels->resize(5, 7)->toGd();
foreach (range(0, 4) as $y) {
    printf("%08x\n", imagecolorat($thumbnail, $y, $y));
}
?>
--EXPECT--
bool(true)
7f000000
7f000000
40c81e0a
00c81e0a
00c81e0a

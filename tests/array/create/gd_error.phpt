--TEST--
fromGd() takes only a GdImage, and toGd() only the type and shapes of an image
--EXTENSIONS--
opencl
gd
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

print_exception(fn () => DeviceArray::fromGd('photo.png'));
print_exception(fn () => DeviceArray::zeros([2, 2], 'float')->toGd());
foreach ([[4], [2, 2, 2], [0, 3], [1, 1, 1, 3]] as $shape) {
    print_exception(fn () => DeviceArray::zeros($shape, 'uchar')->toGd());
}
print_exception(fn () => DeviceArray::from([[1]], 'uchar')->take(DeviceArray::from([3], 'int'), 0)->toGd());
?>
--EXPECTF--
TypeError: OpenCL\DeviceArray::fromGd(): Argument #1 ($image) must be of type GdImage, string given
TypeError: Cannot convert an array of float to a GdImage; scale it to the range 0 to 255, and convert it with astype('uchar')
ValueError: Cannot convert the shape [4] to a GdImage, which needs [height, width] or [height, width, channels], with at least one pixel and 1, 3 or 4 channels
ValueError: Cannot convert the shape [2, 2, 2] to a GdImage, which needs [height, width] or [height, width, channels], with at least one pixel and 1, 3 or 4 channels
ValueError: Cannot convert the shape [0, 3] to a GdImage, which needs [height, width] or [height, width, channels], with at least one pixel and 1, 3 or 4 channels
ValueError: Cannot convert the shape [1, 1, 1, 3] to a GdImage, which needs [height, width] or [height, width, channels], with at least one pixel and 1, 3 or 4 channels
ValueError: Index 3 is out of range %s

--TEST--
HostArray::fromGd() takes only a GdImage
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

print_exception(fn () => HostArray::fromGd('photo.png'));
print_exception(fn () => HostArray::fromGd(false));
print_exception(fn () => HostArray::fromGd(new stdClass()));
?>
--EXPECTF--
TypeError: OpenCL\HostArray::fromGd(): Argument #1 ($image) must be of type GdImage, string given
TypeError: OpenCL\HostArray::fromGd(): Argument #1 ($image) must be of type GdImage, %s given
TypeError: OpenCL\HostArray::fromGd(): Argument #1 ($image) must be of type GdImage, stdClass given

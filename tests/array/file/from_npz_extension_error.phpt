--TEST--
fromNpz() needs the zip extension, and does not take a class of the script for it
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/file.inc';

if (extension_loaded('zip')) {
    die('skip the zip extension is built in');
}
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

eval('class ZipArchive {}');
print_exception(fn () => DeviceArray::fromNpz(__FILE__));
?>
--EXPECT--
Error: Loading a .npz file needs the zip extension

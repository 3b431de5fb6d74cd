--TEST--
A file much larger than memory_limit is loaded and saved in chunks
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

const ROW_COUNT = 40;
const ROW_LENGTH = 250007;

enter_temporary_directory();
ini_set('memory_limit', '16M');

$file = fopen('big-endian.npy', 'wb');
fwrite($file, create_npy(format_npy_header('>u4', '(' . ROW_COUNT . ', ' . ROW_LENGTH . ')')));
$expected = hash_init('xxh3');
for ($row = 0; $row < ROW_COUNT; $row++) {
    fwrite($file, str_repeat(pack('N', $row), ROW_LENGTH));
    hash_update($expected, str_repeat(pack('V', $row), ROW_LENGTH));
}
fclose($file);

DeviceArray::fromNpy('big-endian.npy')->toNpy('saved.npy');
$file = fopen('saved.npy', 'rb');
fseek($file, 128);
print_json(hash_update_stream($actual = hash_init('xxh3'), $file));
print_json(hash_final($actual) === hash_final($expected));

// The filter hides the file size, so the truncation is detected after the allocation
ftruncate(fopen('saved.npy', 'r+'), 9000128);
print_exception(fn () => DeviceArray::fromNpy('php://filter/read=dechunk/resource=saved.npy'));
?>
--EXPECT--
40001120
true
UnexpectedValueException: Cannot load "php://filter/read=dechunk/resource=saved.npy": it is truncated: the shape [40, 250007] of uint needs 40001120 bytes, but it contains 9000000

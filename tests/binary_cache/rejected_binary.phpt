--TEST--
An entry with a correct checksum costs only a rebuild if the driver rejects its binary
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/binary_cache.inc';

skip_without_binary_cache();
skip_without_pocl();
?>
--FILE--
<?php

require __DIR__ . '/binary_cache.inc';

$directory = create_temporary_directory();
$entry = fill_cache($directory);

// The header has a magic string, a version, the CRC-32 and size of the value, and the key
$header = file_get_contents($entry, length: 56);
$value = str_repeat('not a binary', 100);
file_put_contents($entry, substr_replace($header, pack('VP', crc32($value), strlen($value)), 12, 12) . $value);
run_with_cache($directory);
?>
--EXPECT--
3,6 compiled

--TEST--
The binary cache uses no directory or entry of another user
--EXTENSIONS--
opencl
posix
--SKIPIF--
<?php

require __DIR__ . '/binary_cache.inc';

skip_without_binary_cache();
posix_geteuid() === 0 || die('skip only root can change the owner of a file');
?>
--FILE--
<?php

require __DIR__ . '/binary_cache.inc';

$directory = create_temporary_directory();
$entry = fill_cache($directory);

chown($directory, 65534);
run_with_cache($directory);

chown($directory, 0);
run_with_cache($directory);

chown($entry, 65534);
run_with_cache($directory);
?>
--EXPECT--
3,6 compiled
3,6 loaded
3,6 compiled

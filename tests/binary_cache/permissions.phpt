--TEST--
The binary cache neither reads nor writes a directory that other users can write
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/binary_cache.inc';

skip_without_binary_cache();
?>
--FILE--
<?php

require __DIR__ . '/binary_cache.inc';

$directory = create_temporary_directory();
fill_cache($directory);

foreach ([0775, 0757, 01777, 0755] as $mode) {
    chmod($directory, $mode);
    printf('%o: ', $mode);
    run_with_cache($directory);
}

chmod($directory, 0777);
run_with_cache($directory, 'print_kernel_origin("long");');
var_dump(count(glob("$directory/*")));
?>
--EXPECT--
775: 3,6 compiled
757: 3,6 compiled
1777: 3,6 compiled
755: 3,6 loaded
3,6 compiled
int(1)

--TEST--
A full or read-only disk costs the binary cache only a rebuild, and leaves no partial entry
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/binary_cache.inc';

skip_without_binary_cache();
skip_without_mount_namespace();
?>
--FILE--
<?php

require __DIR__ . '/binary_cache.inc';

$source_directory = create_temporary_directory();
fill_cache($source_directory);

$directory = create_temporary_directory();
$code = <<<'PHP'
    print_kernel_origin();
    print_kernel_origin('long');
    echo count(glob(ini_get('opencl.cache_dir') . '/*')), " file\n";
    PHP;
$mount = "mount -t tmpfs -o size=1m,mode=700 tmpfs $directory && cp $source_directory/* $directory";

echo "Full\n";
run_with_cache($directory, $code, mount: "$mount && (cat /dev/zero >$directory/.filler 2>/dev/null; true)");
echo "Read-only\n";
run_with_cache($directory, $code, mount: "$mount && mount -o remount,bind,ro $directory");
echo "Not a directory\n";
run_with_cache(__FILE__ . '/cache');
?>
--EXPECT--
Full
3,6 loaded
3,6 compiled
1 file
Read-only
3,6 loaded
3,6 compiled
1 file
Not a directory
3,6 compiled

--TEST--
A new process loads array kernels from the binary cache, unless the cache is disabled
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

$directory = create_temporary_directory() . '/created/cache';
$entry = fill_cache($directory);
printf("%o %o\n", fileperms($directory) & 0777, fileperms($entry) & 0777);

run_with_cache($directory, 'print_kernel_origin(); echo OpenCL\DeviceArray::getStatistics()["compile_count"], "\n";');
run_with_cache($directory, 'print_kernel_origin("long");');
run_with_cache($directory, 'ini_set("opencl.cache_size", "0"); print_kernel_origin();');
run_with_cache('0');

echo "With an empty driver cache\n";
run_with_cache($directory, environment: ['POCL_CACHE_DIR' => create_temporary_directory()]);
?>
--EXPECT--
700 600
3,6 loaded
0
3,6 compiled
3,6 compiled
3,6 compiled
With an empty driver cache
3,6 loaded

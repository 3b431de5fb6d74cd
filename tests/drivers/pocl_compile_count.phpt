--TEST--
PoCL 3 compiles each kind of array kernel once: outlined, without its whole header, and not again at the launch
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../cache_directory/cache_directory.inc';

skip_without_pocl();
(int) get_device_info('driver_version') === 3 || die('skip only PoCL 3 has these workarounds');
?>
--FILE--
<?php

require __DIR__ . '/../cache_directory/cache_directory.inc';

use OpenCL\DeviceArray;

$directory = create_temporary_directory();
putenv("POCL_CACHE_DIR=$directory");
putenv('POCL_LEAVE_KERNEL_COMPILER_TEMP_FILES=1');
ini_set('opencl.cache_dir', create_temporary_directory());

$x = DeviceArray::from(range(1, 1024), 'float')->reshape([16, 64]);
($x - $x->max(1, true))->exp()->toArray();
$x->sum(0)->toArray();
$x->matmul($x->transpose())->toArray();
$x->cumsum(1)->toArray();

// A failed build would add the original source, and a second code generation another shared object
$kernel_count = DeviceArray::getStatistics()['compile_count'];
$sources = array_map('file_get_contents', glob("$directory/*.cl"));
var_dump($kernel_count >= 4, count($sources) === $kernel_count);
var_dump(count(preg_grep('/^#undef _OPENCL_H_.*run_outlined/s', $sources)) === $kernel_count);
var_dump(count(array_unique(array_map('fileinode', glob("$directory/*/*/run/*/run.so")))) === $kernel_count);
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)

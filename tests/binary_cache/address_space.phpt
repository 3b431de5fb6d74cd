--TEST--
With too little address space for PoCL's binary query, kernels still run, and the script's own query throws
--EXTENSIONS--
opencl
posix
--SKIPIF--
<?php

require __DIR__ . '/binary_cache.inc';

skip_without_pocl();
is_readable('/proc/self/status') || die('skip this system has no /proc/self/status');
getenv('SKIP_ASAN') && die('skip ASan needs unlimited address space');
?>
--FILE--
<?php

require __DIR__ . '/binary_cache.inc';

$directory = create_temporary_directory();
ini_set('opencl.cache_dir', '0');

// The driver starts its threads, and loads its compiler, before the limit applies
$program = build_program(KERNEL_SOURCE, '-DUNIQUE=' . mt_rand());
print_kernel_origin();

ini_set('opencl.cache_dir', $directory);
preg_match('/^VmSize:\s*(\d+) kB/m', file_get_contents('/proc/self/status'), $usage);
posix_setrlimit(POSIX_RLIMIT_AS, ($usage[1] << 10) + (250 << 20), POSIX_RLIMIT_INFINITY) || die('setrlimit() failed');
print_json((OpenCL\DeviceArray::from([[1, 2]], 'int') * 3)->cumsum(1)->max(1));
print_json(list_entries($directory));
print_exception(fn () => cl_get_program_info($program, CL_PROGRAM_BINARIES));
?>
--EXPECTF--
3,6 compiled
[9]
[]
OpenCL\OpenCLException: cl_get_program_info(): CL_OUT_OF_HOST_MEMORY%S

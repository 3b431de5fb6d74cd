--TEST--
A full or read-only cache directory causes an exception that names the cause, at a build and at a first launch
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/cache_directory.inc';

skip_without_pocl('only PoCL needs a cache directory');
skip_without_mount_namespace();
?>
--FILE--
<?php

require __DIR__ . '/cache_directory.inc';

$directory = create_temporary_directory();
run_child(<<<'PHP'
    $directory = getenv('POCL_CACHE_DIR');
    $kernel = build_kernels(KERNEL_SOURCE)['put'];
    $binaries = cl_get_program_info(build_program(KERNEL_SOURCE, '-DOTHER'), CL_PROGRAM_BINARIES);
    $array = OpenCL\DeviceArray::from([1, 2], 'int');

    @file_put_contents("$directory/filler", str_repeat('x', 16 << 20));
    print_exception(fn () => build_program(KERNEL_SOURCE, '-DTHIRD'));
    print_exception(fn () => run_kernel($kernel));
    print_exception(fn () => cl_create_program_with_binary(cl_get_default_context(), null, $binaries));
    print_exception(fn () => ($array * 3)->toArray());

    unlink("$directory/filler");
    print_json([run_kernel($kernel), ($array * 3)->toArray()]);

    exec('LD_PRELOAD= mount -o remount,bind,ro ' . escapeshellarg($directory));
    print_exception(fn () => build_program(KERNEL_SOURCE, '-DTHIRD'));
    PHP, ['POCL_CACHE_DIR' => $directory], 'mount -t tmpfs -o size=16m tmpfs ' . escapeshellarg($directory));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_build_program(): %s cache directory %s: No space left on device%s
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): %s cache directory %s: No space left on device%s
OpenCL\OpenCLException: cl_create_program_with_binary(): %s cache directory %s: No space left on device%s
OpenCL\OpenCLException: %s cache directory %s: No space left on device%s
[[7],[3,6]]
OpenCL\OpenCLException: cl_build_program(): %s cache directory %s: Read-only file system%s

--TEST--
A removed cache directory is recreated, and the exception names a directory that cannot be recreated
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/cache_directory.inc';

skip_without_pocl('only PoCL needs a cache directory');
?>
--FILE--
<?php

require __DIR__ . '/cache_directory.inc';

$directory = create_temporary_directory() . '/nested/cache';
putenv("POCL_CACHE_DIR=$directory");

$program = build_program(KERNEL_SOURCE);
remove_recursively(dirname($directory));
print_json(run_kernel(cl_create_kernel($program, 'put')));
remove_recursively($directory);
print_json(run_kernel(build_kernels(KERNEL_SOURCE, '-DOTHER')['put']));
remove_recursively($directory);
print_json((OpenCL\DeviceArray::from([1, 2], 'int') * 3)->toArray());

echo "The binary of a program whose files were removed\n";
$binaries = cl_get_program_info($program, CL_PROGRAM_BINARIES);
cl_build_program($loaded = cl_create_program_with_binary(cl_get_default_context(), null, $binaries));
print_json(run_kernel(cl_create_kernel($loaded, 'put')));

echo "A file in its path\n";
$kernel = build_kernels(KERNEL_SOURCE, '-DTHIRD')['put'];
remove_recursively(dirname($directory));
touch(dirname($directory));
print_exception(fn () => run_kernel($kernel));
print_exception(fn () => build_program(KERNEL_SOURCE, '-DFOURTH'));
unlink(dirname($directory));
print_json(run_kernel($kernel));
?>
--EXPECTF--
[7]
[7]
[3,6]
The binary of a program whose files were removed
[7]
A file in its path
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): %s cache directory %s/nested/cache: Not a directory%s
OpenCL\OpenCLException: cl_build_program(): %s cache directory %s/nested/cache: Not a directory%s
[7]

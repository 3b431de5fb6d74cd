--TEST--
Builds with program-scope variables reuse their files and mappings, and a removed file causes an exception
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/cache_directory.inc';

skip_without_pocl('only PoCL needs a cache directory');
require __DIR__ . '/../program/variables.inc';
get_variable_option() ?? die('skip the compiler rejects program-scope variables');
(int) get_device_info('driver_version') < 4 || die('skip only PoCL 3 stores variables in shared objects');
?>
--FILE--
<?php

require __DIR__ . '/cache_directory.inc';

require __DIR__ . '/../program/variables.inc';

$directory = create_temporary_directory();
putenv("POCL_CACHE_DIR=$directory");
$source = 'global int count = 0; kernel void next(global int *out) { *out = ++count; }';

$results = [];
for ($build = 0; $build < 30; $build++) {
    $results[] = run_kernel_twice(build_program($source, '-cl-std=CL2.0'));
}
print_json(array_unique($results, SORT_REGULAR));
preg_match_all('~' . preg_quote($directory) . '\S+~', file_get_contents('/proc/self/maps'), $mapped_paths);
print_json([count(glob("$directory/*/*/next")) < 10, count(array_unique($mapped_paths[0])) < 10]);

$sub_devices = cl_create_sub_devices(get_device(), [CL_DEVICE_PARTITION_EQUALLY => 1]);
$context = cl_create_context($sub_devices);
$run_on_sub_device = fn () => run_kernel(build_kernels($source, '-cl-std=CL2.0', $context)['next'], device: end($sub_devices));
print_json([$run_on_sub_device(), $run_on_sub_device()]);

$program = build_program($source, '-cl-std=CL2.0');
remove_recursively($directory);
print_exception(fn () => run_kernel_twice($program));
print_json(run_kernel_twice(build_program($source, '-cl-std=CL2.0')));
?>
--EXPECTF--
[[1,2]]
[true,true]
[[1],[1]]
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): %s was removed from PoCL's cache directory; build the program again
[1,2]

--TEST--
Near vm.max_map_count a build throws, since PoCL would abort at the limit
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

$limit_file = create_temporary_directory() . '/max_map_count';
file_put_contents($limit_file, "50\n");
$mount = 'mount --bind ' . escapeshellarg($limit_file) . ' /proc/sys/vm/max_map_count';
run_child('print_exception(fn () => build_program(KERNEL_SOURCE));', [], $mount);
?>
--EXPECTF--
OpenCL\OpenCLException: cl_build_program(): CL_OUT_OF_RESOURCES: %d shared objects %s vm.max_map_count (50)%s

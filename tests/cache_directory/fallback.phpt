--TEST--
An unusable XDG_CACHE_HOME or HOME selects the fallback directory, which must remain private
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

$directory = create_temporary_directory();
touch("$directory/.cache");
$code = 'build_program(KERNEL_SOURCE); print_json(str_starts_with(basename(getenv("POCL_CACHE_DIR")), "php-opencl-"));';

run_child($code, ['TMPDIR' => $directory, 'XDG_CACHE_HOME' => '/dev/null/cache']);
run_child($code, ['TMPDIR' => $directory, 'XDG_CACHE_HOME' => "$directory/not/created/yet"]);
run_child(
    $code . 'chmod(getenv("POCL_CACHE_DIR"), 0777); print_exception(fn () => build_program(KERNEL_SOURCE, "-DOTHER"));',
    ['TMPDIR' => $directory, 'HOME' => $directory],
);
?>
--EXPECTF--
true
false
true
OpenCL\OpenCLException: cl_build_program(): %s cache directory %s is accessible to other users%s

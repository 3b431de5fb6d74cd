--TEST--
The binary cache keeps no program that depends on files or on the time, has variables, or fails to build
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/binary_cache.inc';

skip_without_binary_cache();
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/binary_cache.inc';

require __DIR__ . '/../program/variables.inc';

$directory = create_temporary_directory();
$include_directory = create_temporary_directory();
$variable_option = get_variable_option();
ini_set('opencl.cache_dir', $directory);

foreach ([1, 2, 3] as $value) {
    $context = cl_create_context([get_device()]);
    file_put_contents("$include_directory/value.h", "#define VALUE $value\n");
    $source = "#include \"value.h\"\nkernel void put(global int *out) { *out = VALUE; }";
    echo run_kernel(build_kernels($source, "-I $include_directory")['put'])[0], "\n";

    build_program('kernel void put(global char *out) { *out = __DATE__[0]; }', null, $context);
    if ($variable_option !== null) {
        build_program('global int count; kernel void next(global int *out) { *out = ++count; }', $variable_option, $context);
    }
    try {
        build_program('kernel void invalid(', null, $context);
    } catch (OpenCL\BuildException) {
    }
}
print_json(glob("$directory/*"));
?>
--EXPECT--
1
2
3
[]

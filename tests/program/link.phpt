--TEST--
Programs compile with headers, and link directly or through a library
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

$context = cl_get_default_context();
$headers = [
    'scale.h' => cl_create_program_with_source($context, "#include \"types.h\"\nint scale(int x);"),
    'types.h' => cl_create_program_with_source($context, '#define OFFSET 2'),
];
$scale = cl_create_program_with_source($context, 'int scale(int x) { return x * FACTOR; }');
$main = cl_create_program_with_source($context, '
    #include "scale.h"
    kernel void answer(global int *out, short x) { *out = scale(x) + OFFSET; }');
cl_compile_program($scale, get_device(), '-DFACTOR=10');
cl_compile_program($main, headers: $headers);
print_json(cl_get_program_build_info($main, null, CL_PROGRAM_BINARY_TYPE) === CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT);

$library = cl_link_program($context, [$scale], options: '-create-library');
print_json(cl_get_program_build_info($library, null, CL_PROGRAM_BINARY_TYPE) === CL_PROGRAM_BINARY_TYPE_LIBRARY);

$programs = [cl_link_program($context, [$main, $scale]), cl_link_program($context, [$main, $library], errcode: $code)];
unset($headers, $main, $scale, $library);
foreach ($programs as $program) {
    $kernel = cl_create_kernel($program, 'answer');
    cl_set_kernel_args($kernel, x: 4);
    print_json(run_kernel($kernel));
}
print_json($code);
?>
--EXPECT--
true
true
[42]
[42]
0

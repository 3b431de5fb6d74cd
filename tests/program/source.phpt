--TEST--
A program accepts several sources with BOMs and CRLF line endings, each starting on a new line
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

$sources = [
    'defines.cl' => "\u{FEFF}#define BASE 40 // no line end after this comment, nor after the next define",
    'more.cl' => "#define STEP \\\r\n    2",
    'empty.cl' => '',
    'main.cl' => "\u{FEFF}// naïve\r\nkernel void answer(global int *out)\r\n{\r\n    *out = BASE + STEP;\r\n}\r\n",
];
$program = cl_create_program_with_source(cl_get_default_context(), $sources, $code);
print_json([get_resource_type($program), $code]);
cl_build_program($program);
print_json(run_kernel(cl_create_kernel($program, 'answer')));

print_json(run_kernel(build_kernels("\u{FEFF}kernel void one(global int *out) { *out = 1; }")['one']));
?>
--EXPECT--
["cl_program",0]
[42]
[1]

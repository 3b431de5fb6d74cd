--TEST--
A failed background link invokes its callback, and throws when the program is used
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/callback.inc';

skip_without('linker_available', 'linker');
skip_on_oclgrind('exits the process when a link fails');
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\BuildException;

require __DIR__ . '/callback.inc';

$context = cl_get_default_context();
$callback = function ($program, $name) {
    echo "$name: ", get_build_status($program), "\n";
};

$objects = [];
foreach ([1, 2] as $value) {
    $objects[] = $object = cl_create_program_with_source($context, "kernel void answer(global int *a) { *a = $value; }");
    cl_compile_program($object);
}
$linked = cl_link_program($context, $objects, callback: $callback, user_data: 'link of two definitions');
run_callbacks(1);
try {
    run_answer_kernel($linked);
} catch (BuildException $error) {
    var_dump($error->getCode() === CL_LINK_PROGRAM_FAILURE);
}
?>
--EXPECT--
link of two definitions: error
bool(true)

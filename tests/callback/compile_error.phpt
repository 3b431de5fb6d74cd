--TEST--
A failed background compile invokes its callback, and throws when the program is used
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/callback.inc';

skip_without('linker_available', 'linker');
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

$invalid_program = cl_create_program_with_source($context, 'int broken(void) { return MISSING; }');
cl_compile_program($invalid_program, callback: $callback, user_data: 'compile');
run_callbacks(1);
try {
    cl_link_program($context, [$invalid_program]);
} catch (BuildException $error) {
    print_json([$error->getCode() === CL_COMPILE_PROGRAM_FAILURE, str_contains($error->log, 'MISSING')]);
}
?>
--EXPECT--
compile: error
[true,true]

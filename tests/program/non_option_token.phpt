--TEST--
A token that is not an option is rejected or ignored, in a compile and in a link
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$program = cl_create_program_with_source($context, 'kernel void put(global int *out) { *out = NUMBER; }');
$is_rejected_or_ignored = function ($action) {
    try {
        $action();
        return true;
    } catch (OpenCL\OpenCLException $error) {
        return in_array($error->getCode(), [
            CL_INVALID_BUILD_OPTIONS, CL_INVALID_COMPILER_OPTIONS, CL_INVALID_LINKER_OPTIONS, CL_COMPILE_PROGRAM_FAILURE,
            CL_LINK_PROGRAM_FAILURE,
        ]) ?: $error->getMessage();
    }
};

print_json($is_rejected_or_ignored(fn () => cl_compile_program($program, options: '-D NUMBER=1 stray')));
cl_compile_program($program, options: '-D NUMBER=1');
print_json($is_rejected_or_ignored(fn () => cl_link_program($context, [$program], options: 'stray')));
?>
--EXPECT--
true
true

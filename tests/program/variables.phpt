--TEST--
Each build of a source gets its own program-scope variables, despite the program cache
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/variables.inc';

get_variable_option() ?? die('skip the compiler rejects program-scope variables');
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

$counts = [];
foreach ([null, '-cl-std=CL2.0', '-cl-std=CL3.0'] as $options) {
    for ($build = 0; $build < 2; $build++) {
        try {
            $kernels = build_kernels('global int count = 0; kernel void next(global int *out) { *out = ++count; }', $options);
            $counts[] = run_kernel($kernels['next'])[0];
        } catch (OpenCL\BuildException) {
            break;
        }
    }
}
print_json(array_unique($counts));
?>
--EXPECTF--
%A[1]

--TEST--
PoCL runs the linker to return a binary, so with SIGCHLD ignored the query succeeds or throws
--EXTENSIONS--
opencl
pcntl
--SKIPIF--
<?php

require __DIR__ . '/drivers.inc';

skip_without_pocl();
?>
--FILE--
<?php

use OpenCL\OpenCLException;

require __DIR__ . '/../process/process.inc';

foreach ([CL_PROGRAM_BINARIES, CL_PROGRAM_BINARY_SIZES, null] as $name) {
    pcntl_signal(SIGCHLD, SIG_DFL);
    $program = cl_get_kernel_info(build_uncached_kernel(), CL_KERNEL_PROGRAM);
    pcntl_signal(SIGCHLD, SIG_IGN);
    try {
        print_json(cl_get_program_info($program, $name) !== []);
    } catch (OpenCLException $error) {
        print_json(str_contains($error->getMessage(), 'SIGCHLD is ignored'));
    }
}
?>
--EXPECT--
true
true
true

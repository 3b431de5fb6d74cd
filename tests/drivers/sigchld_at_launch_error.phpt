--TEST--
PoCL runs the linker at launch, so a launch throws if SIGCHLD is ignored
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

require __DIR__ . '/../process/process.inc';

$kernel = build_uncached_kernel();
pcntl_signal(SIGCHLD, SIG_IGN);
print_exception(fn () => run_mark_kernel($kernel, 4));
pcntl_signal(SIGCHLD, SIG_DFL);
print_json(run_mark_kernel($kernel, 4));

echo "With another global size\n";
pcntl_signal(SIGCHLD, SIG_IGN);
print_exception(fn () => run_mark_kernel($kernel, 5));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): CL_INVALID_OPERATION: SIGCHLD is ignored, %s
4
With another global size
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): CL_INVALID_OPERATION: SIGCHLD is ignored, %s

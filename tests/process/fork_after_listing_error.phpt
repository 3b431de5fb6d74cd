--TEST--
Listing the platforms initializes the drivers, so calls throw in children and grandchildren
--EXTENSIONS--
opencl
pcntl
--FILE--
<?php

require __DIR__ . '/process.inc';

cl_get_platform_ids();
echo wait_for_child(fork_child(function () {
    print_exception(cl_get_default_context(...));
    echo wait_for_child(fork_child(fn () => print_exception(cl_get_default_context(...)) ?? 2)), "\n";
    return 1;
})), "\n";
print_json(run_mark_kernel(build_mark_kernel(), 4));
?>
--EXPECTF--
OpenCL\OpenCLException: cl_get_default_context(): CL_INVALID_OPERATION: this process was forked %s
OpenCL\OpenCLException: cl_get_default_context(): CL_INVALID_OPERATION: this process was forked %s
exit 2
exit 1
4

--TEST--
Kernel arguments do not leak into the next request
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';

skip_without_fpm();
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';

$server = start_fpm();
echo $server->run('print_json(double_on_device([1, 2]));');
echo $server->run(<<<'PHP'
    $program = build_program(TWICE_SOURCE);
    foreach ([cl_create_kernel($program, 'twice'), ...cl_create_kernels_in_program($program)] as $kernel) {
        print_exception(fn () => cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 2));
    }
    PHP);
?>
--EXPECT--
[2,4]
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): CL_INVALID_KERNEL_ARGS: argument 0 (int* a) of kernel twice is not set
OpenCL\OpenCLException: cl_enqueue_nd_range_kernel(): CL_INVALID_KERNEL_ARGS: argument 0 (int* a) of kernel twice is not set

--TEST--
PHP-FPM can replace a worker that is blocked by a non-terminating kernel
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';

skip_without_fpm();
if (get_device_info('type') !== CL_DEVICE_TYPE_CPU) {
    die('skip a non-terminating kernel would block a GPU that others may be using');
}
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';

// Without request_terminate_timeout_track_finished, the timeout does not cover request shutdown
$server = start_fpm(pool: ['request_terminate_timeout' => 2, 'request_terminate_timeout_track_finished' => 'yes']);
$request = $server->send(<<<'PHP'
    $kernel = cl_create_kernel(build_program('kernel void spin(volatile global int *stop) { while (!*stop); }'), 'spin');
    cl_set_kernel_args($kernel, create_buffer([0], 'int'));
    cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1);
    PHP);
print_exception($request->readResponse(...));
$server->waitForLog('exited on signal 15');
echo $server->run('echo "the next request is served\n";');
?>
--EXPECT--
RuntimeException: the worker died
the next request is served

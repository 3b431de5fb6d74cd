--TEST--
A cached program supports background builds, typedef resolution and rebuilds, and a failed build fails again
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
$request = <<<'PHP'
    function run_put_kernel($program)
    {
        $kernel = cl_create_kernel($program, 'put');
        cl_set_kernel_args($kernel, out: $out = create_buffer([0], 'int'), x: 0.5);
        cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1);
        return read_buffer($out, 'int')[0];
    }

    $source = 'typedef float real; kernel void put(global int *out, real x) { *out = x * FACTOR; }';
    $program = cl_create_program_with_source(cl_get_default_context(), $source);
    $build_event = cl_create_user_event(cl_get_default_context());
    cl_build_program($program, null, '-DFACTOR=2', fn () => cl_set_user_event_status($build_event, CL_COMPLETE));
    cl_wait_for_events([$build_event]);
    $results = [run_put_kernel($program), cl_get_program_build_info($program, null, CL_PROGRAM_BUILD_OPTIONS)];
    try {
        cl_build_program($program);
    } catch (OpenCL\BuildException $error) {
        $results[] = str_contains($error->log, 'FACTOR');
    }
    cl_build_program($program, null, '-DFACTOR=4');
    print_json([...$results, run_put_kernel($program)]);
    PHP;
echo $server->run($request), $server->run($request);
?>
--EXPECT--
[1,"-DFACTOR=2",true,2]
[1,"-DFACTOR=2",true,2]

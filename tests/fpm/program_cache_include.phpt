--TEST--
A later request sees the current text of a header, however the source includes it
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

$server = start_fpm(pool: ['env[CUDA_CACHE_DISABLE]' => 1]);
$build = <<<'PHP'
    foreach (['#include', '# /* */ include', "#inc\\\nlude", '%:include'] as $directive) {
        $source = "$directive \"number.h\"\nkernel void put(global int *out) { *out = NUMBER; }";
        $kernel = cl_create_kernel(build_program($source, '-I ' . __DIR__), 'put');
        cl_set_kernel_args($kernel, $out = create_buffer([0], 'int'));
        cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1);
        $numbers[] = read_buffer($out, 'int')[0];
    }
    print_json($numbers);
    PHP;
foreach ([1, 2] as $number) {
    file_put_contents("$server->directory/number.h", "#define NUMBER $number\n");
    echo $server->run($build);
}
?>
--EXPECT--
[1,1,1,1]
[2,2,2,2]

--TEST--
A later request reuses a cached program if the context, source and options are the same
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

// Disable the disk caches of NVIDIA and Mesa, which would also return the first build time
$server = start_fpm(pool: ['env[CUDA_CACHE_DISABLE]' => 1, 'env[MESA_SHADER_CACHE_DISABLE]' => 1]);
$first_time = $server->run('echo get_build_time();');
$server->run('wait_until_next_second();');

$builds = [
    'the same' => 'get_build_time()',
    'other options' => 'get_build_time("-DUNUSED")',
    'another source' => 'get_build_time(comment: "changed")',
    'another context' => 'get_build_time(context: cl_create_context(get_device()))',
    'the same again' => 'get_build_time()',
];
foreach ($builds as $case => $call) {
    $time = $server->run("echo $call;");
    echo "$case: ", $time === $first_time ? 'cached' : preg_replace('/^\d\d:\d\d:\d\d$/', 'built', $time), "\n";
}
?>
--EXPECT--
the same: cached
other options: built
another source: built
another context: built
the same again: cached

--TEST--
The first request compiles and runs a kernel with a cleared environment and empty driver caches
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

$server = start_fpm(pool: ['env[POCL_CACHE_DIR]' => '{directory}/cache', 'env[CUDA_CACHE_PATH]' => '{directory}/cache']);
echo $server->run(<<<'PHP'
    print_json(getenv('PATH'));
    print_json(double_on_device([1, 2, 3]));
    PHP);
?>
--EXPECT--
false
[2,4,6]

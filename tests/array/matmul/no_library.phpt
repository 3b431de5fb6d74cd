--TEST--
If no BLAS library loads, a large product is still correct, and phpinfo() reports the libraries as not found
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/matmul.inc';

skip_on_oclgrind('is too slow for a large product');
?>
--FILE--
<?php

require __DIR__ . '/matmul.inc';

// Empty files that the dynamic loader finds first and cannot load
$directory = sys_get_temp_dir() . '/opencl-blas-' . getmypid();
mkdir($directory);
array_map('touch', $files = ["$directory/libopenblas.so.0", "$directory/libclblast.so.1"]);

$code = 'require ' . var_export(__DIR__ . '/matmul.inc', true) . ';
    print_json(get_library_statuses());
    check_large_product("large", create_operand([1260, 771]), create_operand([771, 1255]));
    print_json([is_library_loaded("openblas"), is_library_loaded("clblast")]);';
putenv("LD_LIBRARY_PATH=$directory:" . getenv('LD_LIBRARY_PATH'));
passthru(escapeshellarg(PHP_BINARY) . ' ' . getenv('TEST_PHP_EXTRA_ARGS') . ' -r ' . escapeshellarg($code));
array_map('unlink', $files);
rmdir($directory);
?>
--EXPECT--
{"CLBlast":"not found","OpenBLAS":"not found"}
large: [1260,1255]
[false,false]

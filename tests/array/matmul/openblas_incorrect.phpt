--TEST--
OpenBLAS is validated once per element type and transposition, and not used if it is incorrect or ILP64
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/matmul.inc';

skip_unless_cpu();
skip_without('double_fp_config', 'doubles');
?>
--FILE--
<?php

function run_with_mock($definition, $code)
{
    $directory = sys_get_temp_dir() . '/opencl-mock-blas-' . getmypid();
    mkdir($directory);
    $arguments = ["-D$definition", '-o', "$directory/libopenblas.so.0", __DIR__ . '/mock_openblas.c'];
    passthru('LD_PRELOAD= cc -shared -fPIC -O3 ' . implode(' ', array_map('escapeshellarg', $arguments)));

    $code = 'require ' . var_export(__DIR__ . '/matmul.inc', true) . ';
        [$a, $b] = [create_operand([787, 790]), create_operand([790, 781])];' . $code;
    $php = escapeshellarg(PHP_BINARY) . ' ' . getenv('TEST_PHP_EXTRA_ARGS');
    $library_path = escapeshellarg("$directory:" . getenv('LD_LIBRARY_PATH'));
    passthru("LD_LIBRARY_PATH=$library_path $php -r " . escapeshellarg($code));
    unlink("$directory/libopenblas.so.0");
    rmdir($directory);
}

run_with_mock('IS_INCORRECT=sizeof(*c) == 8 || (a_transpose == TRANSPOSED && m % 2 == 1)', '
    foreach (["first", "second"] as $round) {
        check_large_product("$round correct", $a, $b);
        check_large_product("$round incorrect type", $a->astype("double"), $b);
        check_large_product("$round incorrect edge", $a, create_operand([781, 790])->transpose());
    }');
run_with_mock('CONFIG="OpenBLAS 0.3.21  USE64BITINT DYNAMIC_ARCH"', 'check_large_product("ILP64", $a, $b);');
?>
--EXPECT--
cblas_sgemm 384 512 384
  cblas_sgemm 415 527 391
  cblas_sgemm 781 787 790
first correct: [787,781]
  cblas_dgemm 384 512 384
first incorrect type: [787,781]
  cblas_sgemm 384 512 384
  cblas_sgemm 415 527 391
first incorrect edge: [787,781]
  cblas_sgemm 781 787 790
second correct: [787,781]
second incorrect type: [787,781]
second incorrect edge: [787,781]
ILP64: [787,781]

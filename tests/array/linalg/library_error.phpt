--TEST--
If OpenBLAS is missing, ILP64 or without LAPACK, the error names the package, and the lazy methods still work
--EXTENSIONS--
opencl
--FILE--
<?php

mkdir($directory = sys_get_temp_dir() . '/opencl-lapack-' . getmypid());
$library = "$directory/libopenblas.so.0";
$code = 'require ' . var_export(__DIR__ . '/linalg.inc', true) . ';
    print_exception(fn () => OpenCL\Linalg::det([[2]]));
    print_json(OpenCL\Linalg::trace([[2]]));';
$php = 'LD_LIBRARY_PATH=' . escapeshellarg("$directory:" . getenv('LD_LIBRARY_PATH')) . ' ' . escapeshellarg(PHP_BINARY)
    . ' ' . getenv('TEST_PHP_EXTRA_ARGS') . ' -r ' . escapeshellarg($code);

// An empty file, which the dynamic loader finds first and cannot load
touch($library);
passthru($php);
foreach (['OpenBLAS', 'OpenBLAS USE64BITINT'] as $config) {
    $arguments = ["-DCONFIG=\"$config\"", '-o', $library, __DIR__ . '/../matmul/mock_openblas.c'];
    passthru('LD_PRELOAD= cc -shared -fPIC ' . implode(' ', array_map('escapeshellarg', $arguments)) . " && $php");
}
unlink($library);
rmdir($directory);
?>
--EXPECT--
Error: OpenCL\Linalg needs libopenblas.so.0, with LAPACK and 32-bit integers; install OpenBLAS (Debian and Ubuntu: libopenblas0-pthread), and restart PHP
2.0
Error: OpenCL\Linalg needs libopenblas.so.0, with LAPACK and 32-bit integers; install OpenBLAS (Debian and Ubuntu: libopenblas0-pthread), and restart PHP
2.0
Error: OpenCL\Linalg needs libopenblas.so.0, with LAPACK and 32-bit integers; install OpenBLAS (Debian and Ubuntu: libopenblas0-pthread), and restart PHP
2.0

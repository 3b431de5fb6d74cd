--TEST--
Each factorization matches NumPy and SciPy, for every element type, option, batch shape and empty size
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../python.inc';
require __DIR__ . '/../linalg/linalg.inc';

skip_without_numpy();
skip_without_lapack();
?>
--FILE--
<?php

use OpenCL\DeviceArray;
use OpenCL\Linalg;

require __DIR__ . '/../../python.inc';

const NUMPY_NAMES = ['float' => 'float32', 'double' => 'float64', 'long' => 'int64'];

function call_reference($function, $directory)
{
    $argument = json_encode($directory, JSON_UNESCAPED_SLASHES);
    return run_numpy(file_get_contents(__DIR__ . '/linalg.py') . "\n$function($argument)");
}

// Numbers are strings, since JSON has no infinity
function write_result($file, $result)
{
    if (!$result instanceof DeviceArray) {
        $format_number = fn ($number) => var_export($number, true);
        return ['number' => is_array($result) ? array_map($format_number, $result) : $format_number($result)];
    }
    fwrite($file, $result->toHost()->toBytes());
    return [NUMPY_NAMES[$result->type] ?? $result->type, $result->shape];
}

mkdir($directory = sys_get_temp_dir() . '/opencl-linalg-' . getmypid());
$output = call_reference('write_calls', $directory);
$file = fopen("$directory/results.bin", 'w');
$descriptions = [];
foreach (json_decode($output, true) ?? exit($output) as [$method, $paths, $options]) {
    $result = Linalg::$method(...array_map(fn ($path) => DeviceArray::fromNpy($path), $paths), ...$options);
    $parts = is_array($result) && $method !== 'det' ? $result : [$result];
    $descriptions[] = array_map(fn ($part) => write_result($file, $part), $parts);
}
fclose($file);
file_put_contents("$directory/results.json", json_encode($descriptions));
echo call_reference('check_results', $directory);
array_map('unlink', glob("$directory/*"));
rmdir($directory);
?>
--EXPECT--
cholesky: 66
det: 32
eig: 32
eigh: 64
eigvals: 32
eigvalsh: 64
inv: 34
lstsq: 554
matrixRank: 410
pinv: 246
qr: 248
slogdet: 32
solve: 154
svd: 164
svdvals: 82

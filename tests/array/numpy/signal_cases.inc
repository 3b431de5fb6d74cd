<?php

// Runs the cases of signal_cases.py.

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require_once __DIR__ . '/../../python.inc';

function run_signal_cases($generator)
{
    $directory = sys_get_temp_dir() . '/' . uniqid('opencl-signal-', true);
    mkdir($directory);
    $call_python = fn ($function) => run_numpy(
        file_get_contents(__DIR__ . '/signal_cases.py')
        . "$function(list($generator()), " . json_encode($directory, JSON_UNESCAPED_SLASHES) . ')',
    );

    $output = $call_python('write_cases');
    foreach (json_decode($output) ?? exit($output) as $index => [$method, $arguments]) {
        $operands = array_map(DeviceArray::fromNpy(...), glob("$directory/$index-*.npy"));
        array_shift($operands)->$method(...$operands, ...$arguments)->toNpy("$directory/$index.npy");
    }
    echo $call_python('check_results');
    array_map(unlink(...), glob("$directory/*"));
    rmdir($directory);
}

<?php

// Runs the reference implementations (NumPy 2, SciPy, safetensors, ml_dtypes), which scripts/test installs.

const REFERENCE_PYTHON = __DIR__ . '/../.tools/python/bin/python';

// For --SKIPIF--
function skip_without_numpy()
{
    if (!is_executable(REFERENCE_PYTHON)) {
        die('skip NumPy is not installed in .tools/python; scripts/test does that with micromamba');
    }
}

// Returns the standard output and error of `$code`, which can use `json` and `np`. Python gets an empty environment,
// since the preloaded libraries are intended only for PHP.
function run_numpy($code)
{
    $descriptors = [['pipe', 'r'], ['pipe', 'w'], ['redirect', 1]];

    // In a thread-safe PHP, chdir() does not change the directory that a child inherits
    $process = proc_open([REFERENCE_PYTHON, '-I', '-X', 'utf8', '-'], $descriptors, $pipes, getcwd(), ['LANG' => 'C']);
    fwrite($pipes[0], "import json, numpy as np\n$code");
    fclose($pipes[0]);
    $output = stream_get_contents($pipes[1]);
    proc_close($process);
    return $output;
}

<?php

// Shared functions of the Linalg tests.

require_once __DIR__ . '/../matmul/matmul.inc';

// For --SKIPIF--
function skip_without_lapack()
{
    skip_without_library('OpenBLAS');
    skip_without('double_fp_config', 'doubles');
}

function round_nested($value)
{
    $value = $value instanceof OpenCL\DeviceArray ? $value->toArray() : $value;
    if (is_array($value)) {
        return array_map('round_nested', $value);
    }
    return is_float($value) ? (round($value, 4) ?: 0.0) : $value;
}

function print_rounded($label, $result)
{
    echo "$label: ", isset($result->type) ? "$result->type " : '', json_encode(round_nested($result)), "\n";
}

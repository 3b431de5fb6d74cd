<?php

// Soak tests run few iterations by default. For a full run: OPENCL_SOAK=full TEST_TIMEOUT=3600 scripts/test tests/soak

const ALLOWED_GROWTH = 5 << 20;

// For --SKIPIF--
function skip_without_resident_size()
{
    if (!is_readable('/proc/self/status')) {
        die('skip the system does not report the resident size of a process');
    }
    if (str_contains(file_get_contents('/proc/self/maps'), 'asan')) {
        die('skip AddressSanitizer quarantines freed memory');
    }
}

function get_resident_size($pid = 'self')
{
    preg_match('/^VmRSS:\s*(\d+) kB/m', file_get_contents("/proc/$pid/status"), $match);
    return $match[1] << 10;
}

// Runs $batch($size) to warm up, then for $short_count or $full_count iterations. Prints the growth in resident size.
function run_soak_test($batch, $size, $short_count, $full_count, $pid = 'self')
{
    $iteration_count = getenv('OPENCL_SOAK') === 'full' ? $full_count : $short_count;
    for ($i = 0; $i < 5; $i++) {
        $batch($size);
    }
    $baseline = $peak = get_resident_size($pid);
    for ($completed = 0; $completed < $iteration_count; $completed += $size) {
        $batch($size);
        $peak = max($peak, get_resident_size($pid));
    }
    $verdict = $peak - $baseline <= ALLOWED_GROWTH ? 'flat' : 'grows';
    $growth_kib = ($peak - $baseline) >> 10;
    printf("%s: %d iterations added %d KiB to %d KiB\n", $verdict, $completed, $growth_kib, $baseline >> 10);
}

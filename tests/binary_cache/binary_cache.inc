<?php

require_once __DIR__ . '/../cache_directory/cache_directory.inc';

// For --SKIPIF--
function skip_without_binary_cache()
{
    skip_on_oclgrind('needs the source of each program');
}

// Evaluates one array kernel, which depends on $type, and prints its result and where it came from
function print_kernel_origin($type = 'int')
{
    $before = OpenCL\DeviceArray::getStatistics();
    $values = (OpenCL\DeviceArray::from([1, 2], $type) * 3)->toArray();
    $is_hit = OpenCL\DeviceArray::getStatistics()['binary_cache_hit_count'] > $before['binary_cache_hit_count'];
    echo implode(',', $values), $is_hit ? " loaded\n" : " compiled\n";
}

// Runs $code in a new process that uses the cache in $directory. Only PoCL's own cache stays the same.
function run_with_cache($directory, $code = 'print_kernel_origin();', $environment = [], $mount = null)
{
    $pocl_directory = getenv('POCL_CACHE_DIR')
        ?: (getenv('XDG_CACHE_HOME') ?: getenv('HOME') . '/.cache') . '/pocl/kcache';
    $setup = 'require ' . var_export(__FILE__, true) . ';';
    $setup .= 'ini_set("opencl.cache_dir", ' . var_export($directory, true) . ');';
    run_child("$setup $code", $environment + ['POCL_CACHE_DIR' => $pocl_directory], $mount);
}

// Returns the entries that contain a binary
function list_entries($directory)
{
    clearstatcache();
    return array_values(array_filter(glob("$directory/*.clbin"), fn ($path) => filesize($path) > 100));
}

// Runs $code until it stores a new binary. On PoCL that may take a second build, or a retry if another process is
// building the same source.
function fill_cache($directory, $code = 'print_kernel_origin();', $environment = [])
{
    $old_entries = list_entries($directory);
    for ($attempt = 0; array_diff(list_entries($directory), $old_entries) === []; $attempt++) {
        $attempt < 20 || die("No binary was stored\n");
        ob_start();
        run_with_cache($directory, $code, $environment);
        ob_end_clean();
    }
    return current(array_diff(list_entries($directory), $old_entries));
}

<?php

require_once __DIR__ . '/file.inc';

// For --SKIPIF--
function skip_without_mapping()
{
    if (PHP_OS_FAMILY !== 'Linux') {
        die('skip the test reads /proc/self/smaps');
    }
    if (get_device_info('type') !== CL_DEVICE_TYPE_CPU || is_llvmpipe()) {
        die('skip files are mapped only for a CPU device');
    }
}

// Changes to a new directory, whose subdirectory "cache" becomes opencl.cache_dir
function enter_directory_with_cache()
{
    ini_set('opencl.cache_dir', enter_temporary_directory() . '/cache');
}

function list_copies()
{
    return glob('cache/*.clarrays*');
}

// Returns the inode of each mapped copy, and its resident and its modified KiB
function list_mappings()
{
    $pattern = '/ (\d+) +\S+\.clarrays.*\n(?s:.*?)^Rss: +(\d+)(?s:.*?)^Anonymous: +(\d+)/m';
    preg_match_all($pattern, file_get_contents('/proc/self/smaps'), $matches, PREG_SET_ORDER);
    return array_map(
        fn ($match) => array_combine(['inode', 'resident', 'modified'], array_map('intval', array_slice($match, 1))),
        $matches,
    );
}

// A driver can release a buffer on its own thread
function wait_until_unmapped()
{
    cl_finish(cl_get_default_queue());
    for ($attempt = 0; $attempt < 500 && list_mappings() !== []; $attempt++) {
        usleep(10000);
    }
}

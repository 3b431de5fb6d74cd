<?php

require_once __DIR__ . '/../support.inc';

const OCLGRIND = '/usr/lib/oclgrind/liboclgrind-rt-icd.so';

// For --SKIPIF--
function skip_without_oclgrind()
{
    if (!is_file(OCLGRIND)) {
        die('skip Oclgrind is not installed');
    }
}

// Loads Oclgrind in addition to the drivers under test. Must be called before the first cl_* function.
function add_oclgrind()
{
    $files = glob((getenv('OCL_ICD_VENDORS') ?: '/etc/OpenCL/vendors') . '/*.icd');
    $libraries = array_unique([OCLGRIND, ...array_map(fn ($file) => trim(file_get_contents($file)), $files)]);

    $directory = sys_get_temp_dir() . '/opencl-vendors-' . getmypid();
    mkdir($directory);
    foreach ($libraries as $i => $library) {
        file_put_contents("$directory/$i.icd", "$library\n");
    }
    putenv("OCL_ICD_VENDORS=$directory");
    cl_get_platform_ids();
    array_map('unlink', glob("$directory/*.icd"));
    rmdir($directory);
}

<?php

// Runs the kernels for NVIDIA's tensor cores on a CPU, with emulated instructions.

require_once __DIR__ . '/../../support.inc';

// For --SKIPIF--
function skip_without_emulation()
{
    if (cl_get_platform_info(get_device_info('platform'), CL_PLATFORM_NAME) !== 'Intel(R) OpenCL') {
        die("skip the emulation needs Intel's CPU runtime; PoCL miscompiles its nested barriers");
    }
}

// `$settings` has the environment variables of mock_nvidia.c
function run_emulated($settings, $include, $code)
{
    $layer = tempnam(sys_get_temp_dir(), 'opencl-mock-nvidia');
    $arguments = ['-D_GNU_SOURCE', '-o', $layer, __DIR__ . '/mock_nvidia.c'];
    passthru('LD_PRELOAD= cc -shared -fPIC ' . implode(' ', array_map('escapeshellarg', $arguments)));

    putenv('MOCK_EMULATION_PATH=' . __DIR__ . '/emulated_mma.cl');
    $code = 'require ' . var_export(__DIR__ . "/$include", true) . "; mt_srand(1); $code";
    $php = escapeshellarg(PHP_BINARY) . ' ' . getenv('TEST_PHP_EXTRA_ARGS') . ' -d opencl.cache_dir=0';
    passthru("OPENCL_LAYERS=" . escapeshellarg($layer) . " $settings $php -r " . escapeshellarg($code));
    unlink($layer);
}

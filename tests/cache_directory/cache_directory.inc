<?php

require_once __DIR__ . '/../support.inc';
require_once __DIR__ . '/../kernel/launch.inc';

const KERNEL_SOURCE = 'kernel void put(global int *out) { *out = 7; }';

function skip_without_mount_namespace()
{
    exec('LD_PRELOAD= unshare -rm mount -t tmpfs tmpfs /tmp 2>&1', $output, $status);
    $status === 0 || die('skip this user cannot create a mount namespace');
}

function remove_recursively($path)
{
    exec('LD_PRELOAD= rm -rf ' . escapeshellarg($path));
}

function create_temporary_directory()
{
    $directory = sys_get_temp_dir() . '/opencl-test-' . bin2hex(random_bytes(8));
    mkdir($directory);
    register_shutdown_function(remove_recursively(...), $directory);
    return $directory;
}

// Runs $code in a child process that includes this file. A $mount command runs first, in a new mount namespace.
function run_child($code, $environment, $mount = null)
{
    $code = 'require ' . var_export(__FILE__, true) . "; $code";
    $php = escapeshellarg(PHP_BINARY) . ' ' . getenv('TEST_PHP_EXTRA_ARGS');
    $command = "exec $php -r " . escapeshellarg($code);
    $environment += array_diff_key(getenv(), ['POCL_CACHE_DIR' => 0, 'XDG_CACHE_HOME' => 0]);
    $arguments = $mount === null
        ? ['sh', '-c', $command]
        : ['unshare', '-rm', 'sh', '-c', "LD_PRELOAD= $mount && $command"];
    $process = proc_open($arguments, [1 => ['pipe', 'w']], $pipes, null, $environment);
    echo stream_get_contents($pipes[1]);
    $status = proc_close($process);
    echo $status === 0 ? '' : "exit status $status\n";
}

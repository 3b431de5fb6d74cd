<?php

// Client side of the PHP-FPM tests. Each request can call the functions of request.inc.

use OpenCL\Tests\FpmServer;

require __DIR__ . '/../support.inc';
require __DIR__ . '/FastCgiRequest.inc';
require __DIR__ . '/FpmServer.inc';

// For --SKIPIF--
function skip_without_fpm()
{
    if (FpmServer::findBinary() === null) {
        die('skip there is no PHP-FPM for PHP ' . PHP_VERSION);
    }
}

function start_fpm($ini = [], $pool = [], $global = [])
{
    $ini += ['auto_prepend_file' => __DIR__ . '/request.inc', 'opencl.device' => ini_get('opencl.device')];
    return new FpmServer(ini_get('extension_dir') . '/opencl.so', $ini, $pool, $global);
}

// Runs $code, which terminates abnormally, on a warm worker, then checks that the same worker serves the next request
function check_worker_recovery($code, $ini = [])
{
    $server = start_fpm($ini);
    $identify = 'print_json([getmypid(), get_default_context_id()]);';
    $before = $server->run($identify);
    echo trim($server->run($code)), "\n";
    echo $server->run('check_worker_health();');
    echo $server->run($identify) === $before ? "same worker and context\n" : "replaced\n";
}

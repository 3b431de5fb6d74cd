<?php

// Runs a test as the client of two pocld servers. They listen on every address without authentication, so all three
// processes run in a private network namespace that has only the loopback interface.

const PORTS = [11000, 12000];

// The PID namespace kills the servers when the test exits, for any reason
const UNSHARE = 'unshare --map-root-user --net --pid --fork --kill-child';

// For --SKIPIF--
function skip_without_servers()
{
    if (!getenv('OPENCL_REMOTE_PREFIX')) {
        die('skip needs PoCL 6.0, which scripts/test installs where there is micromamba');
    }
    exec(UNSHARE . ' true 2>&1', $output, $status);
    if ($status !== 0) {
        die('skip this user cannot create a network namespace');
    }
}

// Returns a command prefix for one core and no wakeup preemption. PoCL's remote client crashes if a reply arrives
// before the sending thread has finished, which this scheduling makes rare.
function get_single_core_launcher()
{
    preg_match('/Cpus_allowed_list:\s*(\d+)/', file_get_contents('/proc/self/status'), $match);
    return ['taskset', '--cpu-list', $match[1], 'chrt', '--batch', '0'];
}

// Reruns this script inside the namespaces once for each of $cases, and exits. In a rerun, returns the current case.
function enter_network_namespace($cases = ['only'])
{
    if (getenv('OPENCL_REMOTE_CASE')) {
        return getenv('OPENCL_REMOTE_CASE');
    }
    // PHP may load the system's C++ library first, which is too old for the driver
    $preload = preg_grep('/libstdc\+\+|^$/', explode(':', (string) getenv('LD_PRELOAD')), PREG_GREP_INVERT);
    $preload[] = getenv('OPENCL_REMOTE_PREFIX') . '/lib/libstdc++.so.6';
    $client = [...get_single_core_launcher(), 'env', 'LD_PRELOAD=' . implode(':', $preload), PHP_BINARY];
    $command = sprintf(
        'LD_PRELOAD= timeout -s KILL 40 %s sh -c \'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && "$@"\' sh %s %s %s',
        UNSHARE,
        implode(' ', array_map('escapeshellarg', $client)),
        getenv('TEST_PHP_EXTRA_ARGS'),
        escapeshellarg($_SERVER['SCRIPT_FILENAME']),
    );
    foreach ($cases as $case) {
        passthru("OPENCL_REMOTE_CASE=$case $command </dev/null", $status);
        echo "Exit status $status\n";
    }
    exit;
}

// Returns the servers' PIDs. Each serves one device, which is listed after the client's local devices.
function start_servers($local_devices = '')
{
    static $servers = [];

    $prefix = getenv('OPENCL_REMOTE_PREFIX');
    putenv("OCL_ICD_VENDORS=$prefix/etc/OpenCL/vendors");
    putenv('OCL_ICD_FILENAMES');
    putenv('PHP_OPENCL_DEVICE');
    putenv('POCL_DEVICES=' . trim("$local_devices remote remote"));

    $dev_null = ['file', '/dev/null', 'r+'];
    foreach (PORTS as $index => $port) {
        $command = ["$prefix/bin/pocld", '-a', '127.0.0.1', '-p', $port];
        $environment = ['POCL_DEVICES' => 'cpu', 'LD_PRELOAD' => ''] + getenv();
        $servers[] = proc_open($command, [$dev_null, $dev_null, $dev_null], $pipes, env_vars: $environment);
        putenv("POCL_REMOTE{$index}_PARAMETERS=127.0.0.1:$port/0");
    }
    foreach (PORTS as $port) {
        while (!shell_exec('LD_PRELOAD= ss -Hltn sport = ' . ($port + 1))) {
            usleep(20_000);
        }
    }
    return array_map(fn ($server) => proc_get_status($server)['pid'], $servers);
}

// Kills the process $server after 0.5 seconds, by which time the caller is blocked in a wait
function kill_after_delay($server)
{
    exec("LD_PRELOAD= sh -c 'sleep 0.5; kill -KILL $server' >/dev/null 2>&1 &");
}

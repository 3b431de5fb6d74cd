<?php

require __DIR__ . '/../support.inc';

function run_php_config($option)
{
    return trim(shell_exec(escapeshellarg(PHP_BINDIR . '/php-config') . " $option"));
}

function skip_without_threads()
{
    if (!PHP_ZTS) {
        die('skip this PHP is not thread-safe');
    }
    if (!file_exists(PHP_PREFIX . '/lib/libphp.so')) {
        die('skip this PHP has no embed library');
    }
    skip_on_oclgrind('crashes when two threads use one context');
}

// Runs $code as $request_count requests on each of server.c's four threads, and returns their output in thread order
function serve_requests($code, $request_count)
{
    $server = tempnam(sys_get_temp_dir(), 'server');
    $script = tempnam(sys_get_temp_dir(), 'request');
    $support = var_export(dirname(__DIR__) . '/support.inc', true);
    $variables = '["THREAD" => $thread, "REQUEST" => $request] = $_SERVER;';
    file_put_contents($script, "<?php require $support; $variables\n$code");

    $ini = 'extension="' . ini_get('extension_dir') . "/opencl.so\"\nhtml_errors=0\ndisplay_errors=1\nlog_errors=0\n";
    $arguments = [__DIR__ . '/server.c', $server, PHP_PREFIX . '/lib', $ini, $script, $request_count];
    $command = sprintf(
        'cc -D_GNU_SOURCE -g -pthread %s %s -o %s -L%4$s -Wl,-rpath,%4$s -lphp && %3$s %5$s %6$s %7$s',
        run_php_config('--includes'),
        ...array_map('escapeshellarg', $arguments)
    );
    $output = shell_exec("{ $command || echo \"The server exited with \$?\"; } 2>&1");
    array_map('unlink', array_filter([$server, $script], 'file_exists'));
    return $output;
}

// Prints each distinct line of $output with its count
function print_line_counts($output)
{
    foreach (array_count_values(array_filter(explode("\n", $output))) as $line => $count) {
        echo "$count x $line\n";
    }
}

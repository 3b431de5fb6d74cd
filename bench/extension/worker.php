<?php

// Runs the jobs of the files that match $argv[1], on the default device. bench/README.md has the protocol.
// The jobs have no namespace, because inside one PHP takes a slower path to call a global function.

declare(strict_types=1);

require __DIR__ . '/data.php';

$queue = cl_get_default_queue();
$device = cl_get_command_queue_info($queue, CL_QUEUE_DEVICE);

$jobs = [];
foreach (glob(__DIR__ . "/$argv[1].php") ?: [] as $file) {
    $jobs += require $file;
}

echo implode("\t", [
    cl_get_device_info($device, CL_DEVICE_NAME),
    cl_get_device_info($device, CL_DRIVER_VERSION),
    cl_get_device_info($device, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU ? 'cpu' : 'other',
    (str_starts_with($argv[1], 'jobs/') ? 'opencl ' . phpversion('opencl') . ', ' : '') . 'PHP ' . PHP_VERSION,
]), "\n";

$runs = $checks = [];
while ($request = fscanf(STDIN, '%s %s %d')) {
    [$command, $job, $count] = $request;
    try {
        if ($command === 'prepare') {
            $arguments = array_map(rawurldecode(...), explode(':', "$job"));
            $prepare = $jobs[array_shift($arguments)] ?? null;
            [$runs[$job], $checks[$job]] = $prepare !== null ? $prepare($count, ...$arguments) : [null, null];
            echo isset($runs[$job]) ? "ok\n" : "absent\n";
        } elseif ($command === 'run') {
            $start = hrtime(true);
            $runs[$job]($count);
            cl_finish($queue);
            echo (hrtime(true) - $start) . "\n";
        } else {
            $result = $checks[$job]();
            unset($runs[$job], $checks[$job]);
            echo is_array($result) ? json_encode($result) : ($result ? 'ok' : 'incorrect result'), "\n";
        }
    } catch (Throwable $error) {
        echo strtr($error->getMessage(), "\n", ' '), "\n";
    }
}

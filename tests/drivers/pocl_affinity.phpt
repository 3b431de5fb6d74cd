--TEST--
PoCL's workers are pinned to one CPU each, unless there are fewer workers than CPUs or POCL_AFFINITY is set
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/drivers.inc';

skip_without_pocl();
PHP_OS === 'Linux' || die('skip only Linux pins the workers');
get_device_info('max_compute_units') > 1 || die('skip the device has one worker');
get_device_info('max_compute_units') === (int) shell_exec('nproc') || die('skip PoCL has not one worker for each CPU');
?>
--FILE--
<?php

require __DIR__ . '/drivers.inc';

$code = <<<'PHP'
    cl_get_default_context();
    $statuses = implode(array_map(file_get_contents(...), glob('/proc/self/task/*/status')));
    preg_match_all('/^Cpus_allowed_list:\s+(\d+)$/m', $statuses, $matches);
    echo json_encode($matches[1]);
    PHP;
$php = escapeshellarg(PHP_BINARY) . ' ' . getenv('TEST_PHP_EXTRA_ARGS') . ' -r ' . escapeshellarg($code);
$count_pinned_cpus = fn ($environment) => count(array_unique(json_decode(shell_exec("$environment $php"))));

var_dump($count_pinned_cpus('') === get_device_info('max_compute_units'));
var_dump($count_pinned_cpus('POCL_MAX_PTHREAD_COUNT=1'), $count_pinned_cpus('POCL_AFFINITY=0'));
?>
--EXPECT--
bool(true)
int(0)
int(0)

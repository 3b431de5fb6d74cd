--TEST--
A PHP-FPM worker's resident size stays constant over requests that use array operations of every kind
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../fpm/fpm.inc';
require __DIR__ . '/soak.inc';

skip_without_fpm();
skip_without_resident_size();
?>
--FILE--
<?php

require __DIR__ . '/../fpm/fpm.inc';
require __DIR__ . '/soak.inc';

$server = start_fpm();
$worker = $server->getWorkerPid();
// The second set of results is never read, so the request ends with lazy arrays and pending commands
$request = 'require ' . var_export(__DIR__ . '/../faults/array_operations.inc', true) . ';' . <<<'PHP'
    $run_operations = fn () => array_map(fn ($run) => $run(create_operand()), list_array_operations());
    echo json_encode($run_operations());
    $unread_results = $run_operations();
    PHP;
$expected = $server->run($request);
$failure_count = 0;

run_soak_test(function () use ($server, $request, $expected, &$failure_count) {
    $failure_count += $server->run($request) !== $expected;
}, size: 1, short_count: 50, full_count: 5000, pid: $worker);
echo "$failure_count failed\n";
print_json([is_array(json_decode($expected, true)), $server->getWorkerPid() === $worker]);
?>
--EXPECTF--
flat: %d iterations added %d KiB to %d KiB
0 failed
[true,true]

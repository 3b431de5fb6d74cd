--TEST--
After a device fault, the same worker continues with a new default context
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';

skip_without_fpm();
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';
require __DIR__ . '/../faults/faults.inc';

$pool = [];
foreach (get_fault_environment() as $name => $value) {
    $pool["env[$name]"] = $value;
}
$server = start_fpm(pool: $pool);
$worker = $server->getWorkerPid();
$faults = 'require_once ' . var_export(__DIR__ . '/../faults/faults.inc', true) . ';';

$launch = <<<'PHP'
    $kernel = cl_create_kernel(build_program(TWICE_SOURCE), 'twice');
    cl_set_kernel_args($kernel, create_buffer([21], 'int'));
    cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1);
    PHP;
$finish = 'print_exception(fn () => cl_finish(cl_get_default_queue()));';

$cases = [
    'detected by the script' => ["$launch inject_device_fault(); $finish"],
    'detected at the end of the request' => ["$launch inject_device_fault();"],
    'of an idle device, detected by the next request' => ['double_on_device([21]); inject_device_fault();', $finish],
];
foreach ($cases as $case => $requests) {
    echo "A fault $case\n";
    foreach ([...$requests, 'check_worker_health(); print_json(get_driver_state()["context"]);'] as $code) {
        echo $server->run("$faults $code");
    }
}
print_json($server->getWorkerPid() === $worker);
?>
--EXPECTF--
A fault detected by the script
OpenCL\OpenCLException: cl_finish(): CL_INVALID_COMMAND_QUEUE: %s
healthy
1
A fault detected at the end of the request
healthy
1
A fault of an idle device, detected by the next request
OpenCL\OpenCLException: cl_finish(): CL_INVALID_COMMAND_QUEUE: %s
healthy
1
true

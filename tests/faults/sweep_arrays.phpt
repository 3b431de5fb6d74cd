--TEST--
For any failed driver call or device fault, each array operation returns the correct result or throws, and leaks nothing
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/sweep.inc';
require __DIR__ . '/array_operations.inc';

use_fault_icd();

// Returns the number of driver calls. With $setting, injects that fault at the call $number, which may then throw.
function check_operation($name, $operation, $operand, &$expected, $setting = null, $number = 0)
{
    $start = get_driver_state()['calls'];
    set_faults(...$setting !== null ? [$setting => $start + $number] : []);
    try {
        $actual = json_encode($operation($operand));
        $expected ??= $actual;
    } catch (OpenCL\OpenCLException $error) {
        $actual = $setting !== null ? $expected : $error->getMessage();
    }
    set_faults();
    if ($actual !== $expected) {
        echo "$name with the fault $setting=$number gives $actual, expected $expected\n";
    }
    return get_driver_state()['calls'] - $start;
}

$create_new_operand = fn () => create_operand(cl_create_command_queue(cl_create_context(get_device())));
$max_run_count = getenv('OPENCL_SWEEP') === 'full' ? null : 2;
$call_run_count = 0;

foreach (list_array_operations() as $name => $operation) {
    $expected = null;
    $first_call_count = check_operation($name, $operation, $operand = $create_new_operand(), $expected);
    $call_count = check_operation($name, $operation, $operand, $expected);
    for ($number = 1; $number <= $call_count; $number++, $call_run_count++) {
        check_operation($name, $operation, $operand, $expected, 'call', $number);
        check_operation($name, $operation, $operand, $expected);
    }
    // A first use in a context also builds kernels and plans
    foreach (array_slice(get_low_discrepancy_order($first_call_count), 0, $max_run_count) as $number) {
        check_operation($name, $operation, $operand = $create_new_operand(), $expected, 'call', $number);
        check_operation($name, $operation, $operand, $expected);
        check_operation($name, $operation, $create_new_operand(), $expected, 'device', $number);
    }
}
print_json($call_run_count > 3 * count(list_array_operations()));
?>
--EXPECT--
true

--TEST--
A cached expression compiles and allocates nothing, for any scalar values and length
--EXTENSIONS--
opencl
--INI--
opencl.cache_dir=0
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';
require __DIR__ . '/../faults/faults.inc';

function evaluate_expression($length, $number)
{
    $a = DeviceArray::from(array_fill(0, $length, 2), 'float');
    $b = ($a * $number + $a)->compute();
    return [$b[-1], (($a - $b) ** 2)->sum()] === [2.0 * $number + 2, 4.0 * $number ** 2 * $length];
}

// Injects a failure into the next `$call`, runs `$action`, then repeats `$call`: it fails only if `$action` never made
// it
function print_whether_called($call, $action)
{
    fail_next_call($call, CL_INVALID_VALUE);
    $action();
    $call === 'clCreateBuffer'
        ? cl_create_buffer(cl_get_default_context(), CL_MEM_READ_WRITE, 1, null, $code)
        : cl_create_program_with_source(cl_get_default_context(), 'kernel void idle() {}', $code);
    echo $code === CL_INVALID_VALUE ? "no $call\n" : "$call\n";
}

use_fault_icd();
evaluate_expression(100, 1);
print_whether_called('clCreateBuffer', fn () => print_json([evaluate_expression(100, 2), evaluate_expression(90, 3)]));
print_whether_called('clCreateProgramWithSource', fn () => print_json([evaluate_expression(1, 4), evaluate_expression(17, 0.5), evaluate_expression(1000, -3)]));

echo "A loop that reads its state stops compiling kernels\n";
$state = DeviceArray::from([1, 2, 3], 'int');
$advance = function () use (&$state) {
    for ($iteration = 0; $iteration < 20; $iteration++) {
        $state = ($state * 3 + $state) % 1000 + 1;
        $state->max();
    }
};
$advance();
print_whether_called('clCreateProgramWithSource', $advance);

echo "Both calls are detected\n";
print_whether_called('clCreateBuffer', fn () => evaluate_expression(5000, 1));
print_whether_called('clCreateProgramWithSource', fn () => print_exception($state->not()->compute(...)));
?>
--EXPECT--
[true,true]
no clCreateBuffer
[true,true,true]
no clCreateProgramWithSource
A loop that reads its state stops compiling kernels
no clCreateProgramWithSource
Both calls are detected
clCreateBuffer
OpenCL\OpenCLException: OpenCL\DeviceArray::compute(): CL_INVALID_VALUE: the driver rejected the value of an argument
clCreateProgramWithSource

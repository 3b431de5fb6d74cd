--TEST--
A failure of any driver call in a new plan throws, leaks nothing, and leaves the transform usable
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fft.inc';
OpenCL\Tests\Arrays\skip_without_vkfft();
skip_on_oclgrind('is too slow for this many plans');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use OpenCL\Fft;

require __DIR__ . '/../../faults/faults.inc';

use_fault_icd();

// Each queue makes its own plan. A prime length also launches kernels to compute its tables.
function transform_on_new_queue($values, $failing_call)
{
    $signal = DeviceArray::from($values, 'complex64', cl_create_command_queue(cl_get_default_context(), get_device()));
    $spectrum = Fft::fft($signal);
    $first_call = get_driver_state()['calls'];
    set_faults(call: $failing_call > 0 ? $first_call + $failing_call : 0, code: CL_INVALID_OPERATION);
    try {
        $spectrum->compute();
    } catch (\OpenCL\OpenCLException) {
        $has_thrown = true;
    }
    set_faults();
    $call_count = get_driver_state()['calls'] - $first_call;
    return [$spectrum->toArray(), $call_count, $has_thrown ?? false];
}

function count_live_objects()
{
    return array_intersect_key(get_driver_state(), array_flip(['mem', 'kernel', 'bytes']));
}

$values = array_map(fn ($i) => [$i, 1], range(1, 67));
transform_on_new_queue($values, 0);
[$expected, $call_count] = transform_on_new_queue($values, 0);
$initial_counts = count_live_objects();
$exception_count = 0;
for ($call = 1; $call <= $call_count; $call++) {
    [$actual, , $has_thrown] = transform_on_new_queue($values, $call);
    echo $actual === $expected ? '' : "The result differs after a failure of call $call\n";
    $exception_count += $has_thrown;
}
var_dump($exception_count > 10, count($initial_counts), count_live_objects() === $initial_counts);
?>
--EXPECT--
bool(true)
int(3)
bool(true)

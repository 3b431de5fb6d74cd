--TEST--
The buffer pool is bounded, and a reused buffer never exposes stale contents
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';
require __DIR__ . '/../faults/faults.inc';

use_fault_icd();
$queue = cl_create_command_queue(cl_get_default_context());

$arrays = array_map(fn () => DeviceArray::from(array_fill(0, 100, -1), 'int', $queue), range(1, 300));
print_json(get_driver_state()['mem']);
unset($arrays);
cl_finish($queue);
print_json(get_driver_state()['mem']);

$zeros = DeviceArray::zeros(3, 'int', $queue);
$zeros[1] = 5;
print_json([$zeros, $zeros->sum(), DeviceArray::concatenate([$zeros, DeviceArray::zeros(2, 'int', $queue)])]);

echo "The pool is freed with its queue\n";
cl_finish($queue);
unset($zeros, $queue);
print_json(get_driver_state()['mem']);
?>
--EXPECT--
300
256
[[0,5,0],5,[0,5,0,0,0]]
The pool is freed with its queue
0

--TEST--
A script may exit while arrays are in use by commands, iterators and kernels
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../faults/faults.inc';

use_fault_icd();
$queue = cl_create_command_queue(cl_get_default_context());
$kernel = cl_create_kernel(build_program('kernel void clear(global int *a) { *a = 0; }'), 'clear');

$a = DeviceArray::from(range(1, 1000), 'int', $queue);
$live_objects = [$a + 1, $a->getIterator()];
register_shutdown_function(fn () => print_json($a->slice(0, 3) + 1));
cl_set_kernel_args($kernel, ($a + 1)->to(cl_get_default_queue()));
cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1, wait_for: [cl_create_user_event(cl_get_default_context())]);
foreach (($a + 1)->compute() as $value) {
    exit("$value\n");
}
?>
--EXPECT--
2
[2,3,4]

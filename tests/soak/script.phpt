--TEST--
A script's resident size stays constant over launches, transfers and callbacks
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/soak.inc';

skip_without_resident_size();
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';
require __DIR__ . '/soak.inc';

$queue = cl_get_default_queue();
$kernel = cl_create_kernel(build_program('kernel void add(global int *a, int n) { *a += n; }'), 'add');
$buffer = create_buffer([0], 'int');
$failure_count = 0;

// Each iteration is a launch, two transfers and a callback
run_soak_test(function ($size) use ($queue, $kernel, $buffer, &$failure_count) {
    $sum = 0;
    $add = function ($event, $status, $result) use (&$sum) {
        $sum += $result[0];
    };
    for ($i = 0; $i < $size; $i++) {
        cl_enqueue_write_buffer($queue, $buffer, pack('l', $i), blocking: false);
        cl_set_kernel_args($kernel, $buffer, 1);
        cl_enqueue_nd_range_kernel($queue, $kernel, 1);
        $read = cl_enqueue_read_buffer($queue, $buffer, $result = new HostArray(1, 'int'), blocking: $i % 50 === 49);
        cl_set_event_callback($read, CL_COMPLETE, $add, $result);
    }
    cl_finish($queue);
    $failure_count += $sum !== $size * ($size + 1) / 2;
}, size: 200, short_count: 20_000, full_count: 5_000_000);
echo "$failure_count failed\n";
?>
--EXPECTF--
flat: %d iterations added %d KiB to %d KiB
0 failed

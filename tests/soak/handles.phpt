--TEST--
A script's resident size stays constant while it creates and drops handles, and never calls a wait
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/soak.inc';

skip_without_resident_size();
if (is_llvmpipe()) {
    die('skip Rusticl keeps 8 MiB for each concurrent queue, and their peak count varies with timing');
}
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';
require __DIR__ . '/soak.inc';

$context = cl_get_default_context();
$program = build_program('kernel void add(global int *a, int n) { *a += n; }');
$failure_count = 0;

run_soak_test(function ($size) use ($context, $program, &$failure_count) {
    for ($i = 0; $i < $size; $i++) {
        $queue = cl_create_command_queue($context);
        $kernel = cl_create_kernel($program, 'add');
        $buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 4096);
        $start_event = cl_create_user_event($context);
        cl_set_kernel_args($kernel, cl_create_sub_buffer($buffer, 0, 0, 4), $i);
        cl_enqueue_nd_range_kernel($queue, $kernel, 1, wait_for: [$start_event]);
        cl_enqueue_read_buffer($queue, $buffer, $result = new HostArray(1, 'int'), blocking: false);
        cl_set_user_event_status($start_event, CL_COMPLETE);
        $failure_count += $result[0] !== $i;
    }
}, size: 100, short_count: 2000, full_count: 200_000);
echo "$failure_count failed\n";
?>
--EXPECTF--
flat: %d iterations added %d KiB to %d KiB
0 failed

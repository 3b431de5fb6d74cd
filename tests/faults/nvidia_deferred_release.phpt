--TEST--
On NVIDIA's driver, which blocks on a free, buffer releases are deferred until the queues are idle, up to a limit
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/faults.inc';

use_fault_icd(nvidia: true);
$queue = cl_get_default_queue();
$fill = fn ($size) => cl_enqueue_fill_buffer($queue, cl_create_buffer(cl_get_default_context(), 0, $size), 'x', 0, 1);

$fill(100);
print_json(get_driver_state()['bytes']);
for ($i = 0; $i < 6; $i++) {
    $fill(60 << 20);
}
print_json(get_driver_state()['bytes'] <= 256 << 20);
cl_finish($queue);
print_json(get_driver_state()['bytes']);

echo "The driver would crash on CL_PROGRAM_KERNEL_NAMES without kernels\n";
$program = build_program('int helper(int x) { return x; }');
print_json([cl_create_kernels_in_program($program), cl_get_program_info($program, CL_PROGRAM_KERNEL_NAMES)]);
?>
--EXPECT--
100
true
0
The driver would crash on CL_PROGRAM_KERNEL_NAMES without kernels
[[],""]

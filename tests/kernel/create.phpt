--TEST--
Kernels are created by name or all at once, each with arguments of its own
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

$program = build_program('
    int helper(int x) { return x + 1; }
    kernel void next(global int *out, int x) { *out = helper(x); }
    kernel void next_but_one(global int *out, int x) { *out = helper(helper(x)); }');
$kernels = cl_create_kernels_in_program($program, $code);
ksort($kernels);
print_json([$code, array_map(fn ($kernel) => cl_get_kernel_info($kernel, CL_KERNEL_FUNCTION_NAME), $kernels)]);

$single = cl_create_kernel($program, 'next');
unset($program);
cl_set_kernel_arg($single, 'x', 10);
cl_set_kernel_arg($kernels['next'], 'x', 20);
cl_set_kernel_arg($kernels['next_but_one'], 'x', 30);
print_json([run_kernel($single), run_kernel($kernels['next']), run_kernel($kernels['next_but_one'])]);

// A separate program, since NVIDIA's compiler can omit argument info if a kernel has no parameters
$kernels = build_kernels('kernel void idle() {}');
cl_set_kernel_args($kernels['idle']);
$event = cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernels['idle'], 1);
cl_wait_for_events([$event]);
print_json(cl_get_event_info($event, CL_EVENT_COMMAND_TYPE) === CL_COMMAND_NDRANGE_KERNEL);

print_json(build_kernels('int helper(int x) { return x; }'));
?>
--EXPECT--
[0,{"next":"next","next_but_one":"next_but_one"}]
[[11],[21],[32]]
true
[]

--TEST--
Kernels run and programs build after the compiler was unloaded
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

['one' => $kernel] = build_kernels('kernel void one(global int *out) { *out = 1; }');
cl_unload_platform_compiler(get_device_info('platform'));
print_json(run_kernel($kernel));
print_json(run_kernel(build_kernels('kernel void two(global int *out) { *out = 2; }')['two']));
?>
--EXPECT--
[1]
[2]

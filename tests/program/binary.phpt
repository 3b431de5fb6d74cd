--TEST--
A program's binary runs in another context
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

$binaries = cl_get_program_info(build_program('kernel void answer(global int *out) { *out = 42; }'), CL_PROGRAM_BINARIES);
print_json(array_map('gettype', $binaries));

$context = cl_create_context(get_device());
foreach ([[null, $binaries], [get_device(), $binaries[0]], [[get_device()], $binaries]] as [$devices, $binary]) {
    $program = cl_create_program_with_binary($context, $devices, $binary, $status, $code);
    cl_build_program($program);
    print_json([$status, $code, run_kernel(cl_create_kernel($program, 'answer'))]);
}
?>
--EXPECT--
["string"]
[[0],0,[42]]
[[0],0,[42]]
[[0],0,[42]]

--TEST--
Program and build info is returned as an array or by name, and binaries only by name
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/info.inc';

$source = "kernel void first(global int *out) { *out = N; }\nkernel void second(global int *out) {}\n";
$program = cl_create_program_with_source(cl_get_default_context(), $source);
$info = cl_get_program_info($program);
print_json([$info['source'] === $source, $info['num_kernels'], $info['kernel_names']]);
print_json(cl_get_program_build_info($program, null, CL_PROGRAM_BUILD_STATUS) === CL_BUILD_NONE);

cl_build_program($program, null, '-DN=3');
$info = check_info_by_name(fn ($name) => cl_get_program_info($program, $name), ['CL_PROGRAM_']);
show_keys($info);
$names = explode(';', $info['kernel_names']);
sort($names);
print_json([$info['source'] === $source, $info['num_kernels'], $names, $info['num_devices']]);
print_json([$info['context'] === cl_get_default_context(), $info['devices'] === [get_device()]]);
print_json(array_map('strlen', cl_get_program_info($program, CL_PROGRAM_BINARIES)) === $info['binary_sizes']);

$read = fn ($name) => cl_get_program_build_info($program, get_device(), $name);
$info = check_info_by_name($read, ['CL_PROGRAM_BUILD_', 'CL_PROGRAM_']);
show_keys($info);
print_json([$info['status'] === CL_BUILD_SUCCESS, $info['binary_type'] === CL_PROGRAM_BINARY_TYPE_EXECUTABLE]);
print_json([str_contains($info['options'], '-DN=3'), is_string($info['log'])]);
print_json($info === cl_get_program_build_info($program));
?>
--EXPECT--
[true,null,null]
true
binary_sizes context devices id il kernel_names num_devices num_kernels reference_count
scope_global_ctors_present scope_global_dtors_present source
[true,2,["first","second"],1]
[true,true]
true
binary_type global_variable_total_size id log options status
[true,true]
[true,true]
true

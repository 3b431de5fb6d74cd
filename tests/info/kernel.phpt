--TEST--
Kernel, work-group and argument info is returned as an array or by name
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/info.inc';

$program = build_program('
    __attribute__((reqd_work_group_size(4, 2, 1)))
    kernel void work(global volatile int *out, global const float4 *restrict in, constant uint *table,
                     local int *scratch, unsigned short count) {
        local int tile[64];
        tile[get_local_id(0) + count] = table[0];
        barrier(CLK_LOCAL_MEM_FENCE);
        *out = tile[table[1]];
    }');
$kernel = cl_create_kernel($program, 'work');

$info = check_info_by_name(fn ($name) => cl_get_kernel_info($kernel, $name), ['CL_KERNEL_']);
show_keys($info);
print_json([$info['function_name'], $info['num_args'], is_string($info['attributes'])]);
print_json([$info['program'] === $program, $info['context'] === cl_get_default_context()]);

$info = check_info_by_name(fn ($name) => cl_get_kernel_work_group_info($kernel, get_device(), $name), ['CL_KERNEL_']);
print_json([$info['compile_work_group_size'], $info['work_group_size'] >= 8, $info['local_mem_size'] >= 256]);
print_json([$info['preferred_work_group_size_multiple'] >= 1, is_int($info['private_mem_size'])]);
print_json($info === cl_get_kernel_work_group_info($kernel));

$spaces = [
    CL_KERNEL_ARG_ADDRESS_GLOBAL => 'global',
    CL_KERNEL_ARG_ADDRESS_CONSTANT => 'constant',
    CL_KERNEL_ARG_ADDRESS_LOCAL => 'local',
    CL_KERNEL_ARG_ADDRESS_PRIVATE => 'private',
];
foreach (range(0, 4) as $index) {
    $info = check_info_by_name(fn ($name) => cl_get_kernel_arg_info($kernel, $index, $name), ['CL_KERNEL_ARG_']);
    echo $spaces[$info['address_qualifier']], " $info[type_name] $info[name] $info[type_qualifier] ";
    print_json($info === cl_get_kernel_arg_info($kernel, $info['name']));
}
show_keys($info);
print_json($info['access_qualifier'] === CL_KERNEL_ARG_ACCESS_NONE);
?>
--EXPECT--
attributes context function_name id num_args program reference_count
["work",5,true]
[true,true]
[[4,2,1],true,true]
[true,true]
true
global int* out 4 true
global float4* in 3 true
constant uint* table 1 true
local int* scratch 0 true
private ushort count 0 true
access_qualifier address_qualifier id name type_name type_qualifier
true

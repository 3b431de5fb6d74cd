--TEST--
A SPIR-V program runs with default and with overridden specialization constants
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';
require __DIR__ . '/spirv.inc';

skip_without('il_version', 'SPIR-V');
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';
require __DIR__ . '/spirv.inc';

foreach ([[], [[7, '4294967295', 'uint']], [[7, 1, 'uint'], [7, 2, 'uint']], [[8, false, 'bool']]] as $constants) {
    $program = cl_create_program_with_il(cl_get_default_context(), build_spirv_module(), $code);
    foreach ($constants as [$id, $value, $type]) {
        cl_set_program_specialization_constant($program, $id, $value, $type);
    }
    cl_build_program($program);
    print_json(run_kernel(cl_create_kernel($program, 'answer'), 'uint'));
}
print_json([$code, cl_get_program_info($program, CL_PROGRAM_IL) === build_spirv_module()]);
?>
--EXPECT--
[42]
[4294967295]
[2]
[0]
[0,true]

--TEST--
A program is built from source if its binary has other argument info than the source had
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/binary_cache.inc';

skip_without_binary_cache();
$binaries = cl_get_program_info(build_program(KERNEL_SOURCE), CL_PROGRAM_BINARIES);
cl_build_program($program = cl_create_program_with_binary(cl_get_default_context(), null, $binaries));
cl_get_kernel_arg_info(cl_create_kernel($program, 'put'), 0)['name'] ?? die('skip no binary has argument info');
?>
--FILE--
<?php

require __DIR__ . '/binary_cache.inc';

require __DIR__ . '/../faults/faults.inc';

$directory = create_temporary_directory();
$code = 'build_program(KERNEL_SOURCE . " // metadata");';
$entry = fill_cache($directory, $code, get_fault_environment());

// A build from source replaces the entry. The ICD hides argument info, which is not part of the key.
foreach ([[], ['no_arg_info' => 1]] as $settings) {
    link($entry, $old_entry = tempnam($directory, 'old') . '.link');
    run_with_cache($directory, $code, get_fault_environment(...$settings));
    clearstatcache();
    echo fileinode($entry) === fileinode($old_entry) ? "loaded\n" : "compiled\n";
}
?>
--EXPECT--
loaded
compiled

--TEST--
A truncated or corrupt binary throws, and the driver's raw binary loads
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

function load_binary($binary)
{
    $program = cl_create_program_with_binary(cl_get_default_context(), null, $binary);
    cl_build_program($program);
    return $program;
}

function is_rejected($binary)
{
    $program = cl_create_program_with_binary(cl_get_default_context(), null, $binary, $status, $code);
    return [$program, $status, $code] === [false, [CL_INVALID_BINARY], CL_INVALID_BINARY];
}

$binary = cl_get_program_info(build_program('kernel void put(global int *out) { *out = 7; }'), CL_PROGRAM_BINARIES)[0];
$raw = substr($binary, 64);
$size = strlen($binary);
print_json(substr($binary, 0, 64) === sprintf("// php-opencl binary v1 size=%019d crc32=%08x\n", $size - 64, crc32($raw)));

$accepted = [];
$checked_count = 0;
$offsets = [...range(0, 199), ...range(200, $size - 1, intdiv($size, 200)), $size - 1];
foreach ($offsets as $offset) {
    $checked_count += $offset > 0;
    if ($offset > 0 && !is_rejected(substr($binary, 0, $offset))) {
        $accepted[] = "truncated to $offset";
    }
    foreach (["\x01", "\x80", "\xFF"] as $mask) {
        $checked_count++;
        if (!is_rejected(substr_replace($binary, $binary[$offset] ^ $mask, $offset, 1))) {
            $accepted[] = "changed at $offset";
        }
    }
}
// Three bit masks at each offset, and a truncation at each offset but 0
if ($checked_count !== 4 * count($offsets) - 1) {
    echo "only $checked_count binaries were checked\n";
}
print_json($accepted);

print_exception(fn () => load_binary(substr($binary, 0, 70)));
print_exception(fn () => load_binary("$binary\n"));
print_exception(fn () => load_binary(substr_replace($binary, 'v2', 21, 2)));

foreach ([$binary, $raw, cl_get_program_info(load_binary($binary), CL_PROGRAM_BINARIES)[0]] as $valid) {
    print_json(run_kernel(cl_create_kernel(load_binary($valid), 'put')));
}
?>
--EXPECTF--
true
[]
OpenCL\OpenCLException: cl_create_program_with_binary(): CL_INVALID_BINARY: binary 0 is truncated: its size is 70 bytes
OpenCL\OpenCLException: cl_create_program_with_binary(): CL_INVALID_BINARY: binary 0 is truncated or damaged: %s
OpenCL\OpenCLException: cl_create_program_with_binary(): CL_INVALID_BINARY: binary 0 has %s version other than 1
[7]
[7]
[7]

--TEST--
Under a memory limit that OpenBLAS's buffers would exceed, the extension's kernels compute the product
--EXTENSIONS--
opencl
posix
--SKIPIF--
<?php

require __DIR__ . '/matmul.inc';

skip_without_library('OpenBLAS');
skip_unless_cpu();
if (getenv('SKIP_ASAN')) {
    die('skip AddressSanitizer cannot run under an address-space limit');
}
?>
--FILE--
<?php

require __DIR__ . '/matmul.inc';

// The limit leaves enough memory for the driver's compiler, but less than two OpenBLAS buffers
function check_under_limit($name, $resource, $status_field, $a, $b)
{
    preg_match("/^$status_field:\s*(\d+) kB/m", file_get_contents('/proc/self/status'), $usage);
    posix_setrlimit($resource, ($usage[1] << 10) + (250 << 20), POSIX_RLIMIT_INFINITY) || die('setrlimit() failed');
    check_large_product($name, $a, $b);
    posix_setrlimit($resource, POSIX_RLIMIT_INFINITY, POSIX_RLIMIT_INFINITY);
    print_json(is_library_loaded('openblas'));
}

// Lets the driver start its threads and build the kernels before the limit applies
[$a, $b] = [create_operand([787, 790]), create_operand([790, 781])];
is_product($a->slice(0, 701)->matmul($b)->compute(), $a->slice(0, 701), $b);

// A cached kernel does not load the compiler's library, so this one is new
OpenCL\DeviceArray::map('x + ' . mt_rand(), ['x' => $a], 'float')->toHost();

check_under_limit('address space', POSIX_RLIMIT_AS, 'VmSize', $a, $b);
check_under_limit('data', POSIX_RLIMIT_DATA, 'VmData', $a, $b);
check_large_product('no limit', $a, $b);
check_under_limit('after loading', POSIX_RLIMIT_AS, 'VmSize', $a, $b);

// A limit that may be too low for the driver's compiler
preg_match('/^VmSize:\s*(\d+) kB/m', file_get_contents('/proc/self/status'), $usage);
posix_setrlimit(POSIX_RLIMIT_AS, ($usage[1] << 10) + (100 << 20), POSIX_RLIMIT_INFINITY);
try {
    $is_expected = $a[0]->dot($a[0]) == compute_reference_product($a[0]->toArray(), $a[0]->toArray());
} catch (OpenCL\OpenCLException $error) {
    $is_expected = str_contains($error->getMessage(), 'ulimit -v');
}
print_json($is_expected);
?>
--EXPECT--
address space: [787,781]
false
data: [787,781]
false
no limit: [787,781]
after loading: [787,781]
true
true

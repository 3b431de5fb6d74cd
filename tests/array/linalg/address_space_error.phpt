--TEST--
Under a memory limit at which OpenBLAS would retry forever, a factorization throws
--EXTENSIONS--
opencl
posix
--SKIPIF--
<?php

require __DIR__ . '/linalg.inc';

skip_without_lapack();
if (getenv('SKIP_ASAN')) {
    die('skip AddressSanitizer cannot run under an address-space limit');
}
?>
--FILE--
<?php

require __DIR__ . '/linalg.inc';

$a = OpenCL\DeviceArray::from([[2, 0], [0, 3]], 'double');
foreach (['before loading', 'after loading'] as $label) {
    preg_match('/^VmSize:\s*(\d+) kB/m', file_get_contents('/proc/self/status'), $usage);
    posix_setrlimit(POSIX_RLIMIT_AS, ($usage[1] << 10) + (100 << 20), POSIX_RLIMIT_INFINITY) || die('setrlimit() failed');
    print_exception(fn () => OpenCL\Linalg::det($a));
    posix_setrlimit(POSIX_RLIMIT_AS, POSIX_RLIMIT_INFINITY, POSIX_RLIMIT_INFINITY);
    print_rounded($label, OpenCL\Linalg::det($a));
}
?>
--EXPECT--
OpenCL\OpenCLException: OpenCL\Linalg::det(): CL_OUT_OF_HOST_MEMORY: the address space has no room for the buffers of OpenBLAS; raise ulimit -v and -d, or lower OPENBLAS_NUM_THREADS
before loading: 6
OpenCL\OpenCLException: OpenCL\Linalg::det(): CL_OUT_OF_HOST_MEMORY: the address space has no room for the buffers of OpenBLAS; raise ulimit -v and -d, or lower OPENBLAS_NUM_THREADS
after loading: 6

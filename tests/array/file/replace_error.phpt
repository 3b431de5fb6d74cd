--TEST--
A failed toNpy() leaves an existing file unchanged, and no temporary file
--EXTENSIONS--
opencl
pcntl
posix
zlib
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';
require __DIR__ . '/../../faults/faults.inc';

use_fault_icd();
enter_temporary_directory();
file_put_contents('a.npy', 'old');
$array = DeviceArray::fromFile('/dev/urandom', 'uchar', 5000);

foreach (['a.npy', 'new.npy', 'compress.zlib://a.npy'] as $path) {
    fail_next_call('clEnqueueReadBuffer', CL_INVALID_VALUE);
    print_exception(fn () => $array->toNpy($path));
}
print_exception(fn () => $array->toNpy('missing/a.npy'));
print_exception(fn () => $array->toNpy('.'));

// RLIMIT_FSIZE simulates a full disk
pcntl_signal(SIGXFSZ, SIG_IGN);
posix_setrlimit(POSIX_RLIMIT_FSIZE, 1000, POSIX_RLIMIT_INFINITY);
print_exception(fn () => $array->toNpy('a.npy'));
print_exception(fn () => $array->toNpy('compress.zlib://a.npy'));
posix_setrlimit(POSIX_RLIMIT_FSIZE, POSIX_RLIMIT_INFINITY, POSIX_RLIMIT_INFINITY);

print_json(file_get_contents('a.npy'));
print_directory();
?>
--EXPECTF--
OpenCL\OpenCLException: OpenCL\DeviceArray::toNpy(): CL_INVALID_VALUE: %s
OpenCL\OpenCLException: OpenCL\DeviceArray::toNpy(): CL_INVALID_VALUE: %s
OpenCL\OpenCLException: OpenCL\DeviceArray::toNpy(): CL_INVALID_VALUE: %s
RuntimeException: Cannot save "missing/a.npy": No such file or directory
RuntimeException: Cannot save ".": Is a directory
RuntimeException: Cannot save "a.npy": File too large
RuntimeException: Cannot save "compress.zlib://a.npy": the stream failed%S
"old"
["a.npy"]

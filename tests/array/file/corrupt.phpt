--TEST--
A corrupt file throws an exception with its path, before any allocation
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';
require __DIR__ . '/../../faults/faults.inc';

// With a memory limit of 1 byte, any allocation would throw a different exception
use_fault_icd(memory: 1);
enter_temporary_directory();
register_pipe();

$files = [
    '',
    '1,2,3,4,5',
    "\x93NUMPY\4\0\0\0",
    "\x93NUMPY\2\0\xff\xff\xff\xff",
    substr(create_npy(format_npy_header('<f4', '(2,)')), 0, 30),
    create_npy(format_npy_header('<f4', '(2,)'), '1234567'),
    create_npy(format_npy_header('<f4', '(1000000, 1000000)'), '1234'),
    create_npy(format_npy_header('<f4', '(0, 18446744073709551617)')),
    create_npy(format_npy_header('<f4', '(-1,)')),
    create_npy(format_npy_header('<f4', '(1)'), '1234'),
    create_npy(format_npy_header('<f4', "(1,), 'shape': (1,)"), '1234'),
    create_npy("{'descr': '<f4', 'shape': ()}", '1234'),
];
foreach ($files as $contents) {
    file_put_contents('a.npy', $contents);
    print_exception(fn () => DeviceArray::fromNpy('a.npy'));
}
OpenCL\Tests\Pipe::$contents = create_npy(format_npy_header('<f4', '(1000000, 1000000)'), '1234');
print_exception(fn () => DeviceArray::fromNpy('pipe://'));
file_put_contents('a.npy', create_npy(format_npy_header('|u1', '(5000001,)'), str_repeat('a', 5000000)));
print_exception(fn () => DeviceArray::fromNpy('a.npy'));

print_exception(fn () => DeviceArray::fromNpy('missing.npy'));
print_exception(fn () => DeviceArray::fromNpy('.'));
print_exception(fn () => DeviceArray::fromNpy("a.npy\0"));
?>
--EXPECT--
UnexpectedValueException: Cannot load "a.npy": its header is truncated
UnexpectedValueException: Cannot load "a.npy": it is not a .npy file
UnexpectedValueException: Cannot load "a.npy": its format version is not 1.0, 2.0 or 3.0
UnexpectedValueException: Cannot load "a.npy": its header declares an excessive length of 4294967295 bytes
UnexpectedValueException: Cannot load "a.npy": its header is truncated
UnexpectedValueException: Cannot load "a.npy": it is truncated: the shape [2] of float needs 8 bytes, but it contains 7
UnexpectedValueException: Cannot load "a.npy": it is truncated: the shape [1000000, 1000000] of float needs 4000000000000 bytes, but it contains 4
UnexpectedValueException: Cannot load "a.npy": its header declares more than 2^48 elements
UnexpectedValueException: Cannot load "a.npy": its header is malformed
UnexpectedValueException: Cannot load "a.npy": its header is malformed
UnexpectedValueException: Cannot load "a.npy": its header is malformed
UnexpectedValueException: Cannot load "a.npy": its header is malformed
UnexpectedValueException: Cannot load "pipe://": it is truncated: the shape [1000000, 1000000] of float needs 4000000000000 bytes, but it contains 4
UnexpectedValueException: Cannot load "a.npy": it is truncated: the shape [5000001] of uchar needs 5000001 bytes, but it contains 5000000
RuntimeException: Cannot load "missing.npy": No such file or directory
RuntimeException: Cannot load ".": Is a directory
ValueError: OpenCL\DeviceArray::fromNpy(): Argument #1 ($path) must not contain any null bytes

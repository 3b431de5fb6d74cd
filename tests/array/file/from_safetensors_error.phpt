--TEST--
fromSafetensors() names the fault of a malformed file before it allocates anything
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

enter_temporary_directory();
$valid = ['first' => describe_tensor('U8', [4], 0, 4)];
$with = fn ($entry, $data_size = 12) => create_safetensors($valid + ['second' => $entry], str_repeat('x', $data_size));
$files = [
    '',
    "\x10\0\0",
    pack('P', 100) . '{}',
    pack('P', (16 << 20) + 1) . '{}',
    pack('P', -1) . '{}',
    "version https://git-lfs.github.com/spec/v1\n",
    create_safetensors(''),
    create_safetensors('[]'),
    create_safetensors('{"first": '),
    create_safetensors("{\"\xff\": 1}"),
    create_safetensors("{}\0"),
    create_safetensors('{"a":' . str_repeat('[', 100000)),
    $with(1),
    $with(['shape' => [2], 'data_offsets' => [4, 12]]),
    $with(describe_tensor('F8_E4M3', [8], 4, 12)),
    $with(describe_tensor('F32', [-2], 4, 12)),
    $with(describe_tensor('F32', [2.5], 4, 12)),
    $with(describe_tensor('F32', ['rows' => 2], 4, 12)),
    $with(describe_tensor('F32', array_fill(0, 9, 1), 4, 8), 8),
    $with(describe_tensor('F32', [1 << 32, 1 << 32, 0], 4, 4), 4),
    $with(describe_tensor('F32', [2], 12, 4)),
    $with(['data_offsets' => [4, 12, 20]] + describe_tensor('F32', [2], 4, 12)),
    $with(describe_tensor('F32', [3], 4, 12)),
    $with(describe_tensor('F32', [2], 2, 10), 10),
    $with(describe_tensor('U8', [4], 0, 4), 4),
    $with(describe_tensor('F32', [2], 8, 16), 16),
    $with(describe_tensor('F32', [2], 4, 12), 11),
    $with(describe_tensor('U8', [1 << 40], 4, 4 + (1 << 40))),
    $with(describe_tensor('F32', [2], 4, 12), 13),
];
foreach ($files as $contents) {
    file_put_contents('file', $contents);
    print_exception(fn () => DeviceArray::fromSafetensors('file', mapped: strlen($contents) % 2 === 0));
}
print_exception(fn () => DeviceArray::fromSafetensors('missing'));
print_json(get_allocated_bytes());

// The length of a pipe is unknown until it ends
register_pipe();
OpenCL\Tests\Pipe::$contents = $with(describe_tensor('F32', [2], 4, 12), 11);
print_exception(fn () => DeviceArray::fromSafetensors('pipe://'));
file_put_contents('file.gz', substr(gzencode($with(describe_tensor('F32', [2], 4, 12))), 0, -3));
print_exception(fn () => DeviceArray::fromSafetensors('compress.zlib://file.gz'));
?>
--EXPECT--
UnexpectedValueException: Cannot load "file": its header is truncated
UnexpectedValueException: Cannot load "file": its header is truncated
UnexpectedValueException: Cannot load "file": its header is truncated
UnexpectedValueException: Cannot load "file": it is not a safetensors file, or its header of 16777217 bytes exceeds the limit of 16777216
UnexpectedValueException: Cannot load "file": it is not a safetensors file, or its header of 18446744073709551615 bytes exceeds the limit of 16777216
UnexpectedValueException: Cannot load "file": it is a Git LFS pointer; download its contents with git lfs pull
UnexpectedValueException: Cannot load "file": its header is not a valid JSON object
UnexpectedValueException: Cannot load "file": its header is not a valid JSON object
UnexpectedValueException: Cannot load "file": its header is not a valid JSON object
UnexpectedValueException: Cannot load "file": its header is not a valid JSON object
UnexpectedValueException: Cannot load "file": its header is not a valid JSON object
UnexpectedValueException: Cannot load "file": its header is not a valid JSON object
UnexpectedValueException: Cannot load "second" from "file": its description must be a JSON object
UnexpectedValueException: Cannot load "second" from "file": its dtype must be a string
UnexpectedValueException: Cannot load "second" from "file": its dtype "F8_E4M3" is not supported by DeviceArray
UnexpectedValueException: Cannot load "second" from "file": its shape must be a list of integers from 0 to 2^63 - 1
UnexpectedValueException: Cannot load "second" from "file": its shape must be a list of integers from 0 to 2^63 - 1
UnexpectedValueException: Cannot load "second" from "file": its shape must be a list of integers from 0 to 2^63 - 1
UnexpectedValueException: Cannot load "second" from "file": it has more than 8 dimensions
UnexpectedValueException: Cannot load "second" from "file": its shape has more than 2^48 elements
UnexpectedValueException: Cannot load "second" from "file": its data_offsets must be two ascending integers from 0 to 2^63 - 1
UnexpectedValueException: Cannot load "second" from "file": its data_offsets must be two ascending integers from 0 to 2^63 - 1
UnexpectedValueException: Cannot load "second" from "file": its data_offsets span 8 bytes, but the shape [3] of F32 needs 12
UnexpectedValueException: Cannot load "second" from "file": its data_offsets [2, 10] overlap those of "first"
UnexpectedValueException: Cannot load "second" from "file": its data_offsets [0, 4] overlap those of "first"
UnexpectedValueException: Cannot load "second" from "file": its data_offsets [8, 16] leave a gap after offset 4
UnexpectedValueException: Cannot load "second" from "file": its data_offsets [4, 12] exceed the file's 11 bytes of data; the file may be truncated
UnexpectedValueException: Cannot load "second" from "file": its data_offsets [4, 1099511627780] exceed the file's 12 bytes of data; the file may be truncated
UnexpectedValueException: Cannot load "file": its arrays cover only 12 of its 13 bytes of data
RuntimeException: Cannot load "missing": No such file or directory
0
UnexpectedValueException: Cannot load "second" from "pipe://": it is truncated: the shape [2] of float needs 8 bytes, but it contains 7
UnexpectedValueException: Cannot load "compress.zlib://file.gz": its compressed data is corrupt or truncated

--TEST--
fromFile() reads raw elements from an offset, whether or not the stream can seek
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

enter_temporary_directory();
register_pipe();
file_put_contents('raw', OpenCL\Tests\Pipe::$contents = 'abc' . pack('v*', 1, 2, 3, 4, 0));

foreach (['raw', 'pipe://'] as $path) {
    print_array(DeviceArray::fromFile($path, 'ushort', [2, 2], 3));
    print_array(DeviceArray::fromFile($path, 'float', 0, 13));
    print_exception(fn () => DeviceArray::fromFile($path, 'ushort', 6, 3));
    print_exception(fn () => DeviceArray::fromFile($path, 'ushort', 0, PHP_INT_MAX));
}
print_json(DeviceArray::fromFile('raw', 'bool', 5)->toHost());

$queue = cl_create_command_queue(cl_create_context(get_device()));
print_json(DeviceArray::fromFile('raw', 'char', 1, queue: $queue)->queue === $queue);
print_exception(fn () => DeviceArray::fromFile('raw', 'char', 1, -1));
print_exception(fn () => DeviceArray::fromFile('raw', 'char', -1));
print_exception(fn () => DeviceArray::fromFile('raw', 'float4', 1));
print_exception(fn () => DeviceArray::fromFile('raw', 'char', 1, queue: 1));
?>
--EXPECTF--
ushort [2,2] [[1,2],[3,4]]
float [0] []
UnexpectedValueException: Cannot load "raw": it is truncated: the shape [6] of ushort needs 12 bytes, but it contains 10
UnexpectedValueException: Cannot load "raw": it ends before the offset 9223372036854775807
ushort [2,2] [[1,2],[3,4]]
float [0] []
UnexpectedValueException: Cannot load "pipe://": it is truncated: the shape [6] of ushort needs 12 bytes, but it contains 10
UnexpectedValueException: Cannot load "pipe://": it ends before the offset 9223372036854775807
[1,1,1,1,0]
true
ValueError: OpenCL\DeviceArray::fromFile(): Argument #4 ($offset) must be %s
ValueError: OpenCL\DeviceArray::fromFile(): Argument #3 ($shape) must be %s
ValueError: OpenCL\DeviceArray::fromFile(): Argument #2 ($type) must be %s
TypeError: OpenCL\DeviceArray::fromFile(): Argument #5 ($queue) must be %s

--TEST--
Operations on arrays of different contexts throw
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$local = DeviceArray::from([1, 2], 'int');
$foreign = DeviceArray::from([3, 4], 'int', cl_create_command_queue(cl_create_context(get_device())));

print_exception(fn () => $local + $foreign);
print_exception(fn () => $local->where(0, $foreign));
print_exception(fn () => DeviceArray::map('a + b', ['a' => $local, 'b' => $foreign], 'int'));
print_exception(fn () => DeviceArray::stack([$local, $foreign]));
print_exception(fn () => $local[[]] = $foreign);
print_exception(fn () => $local->to(null));
print_json([$local, $foreign]);
?>
--EXPECT--
ValueError: Cannot mix arrays of different contexts; move one with to()
ValueError: Cannot mix arrays of different contexts; move one with to()
ValueError: Cannot mix arrays of different contexts; move one with to()
ValueError: Cannot mix arrays of different contexts; move one with to()
ValueError: Cannot mix arrays of different contexts; move one with to(), in the subscript []
TypeError: OpenCL\DeviceArray::to(): Argument #1 ($queue) must be a cl_command_queue resource, null given
[[1,2],[3,4]]

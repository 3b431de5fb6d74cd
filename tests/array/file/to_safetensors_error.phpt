--TEST--
toSafetensors() rejects what the format cannot store, and a failure leaves an existing file unchanged
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

enter_temporary_directory();
file_put_contents('file', 'old');
$array = DeviceArray::from([1, 2], 'int');
$invalid_arrays = [
    ['a' => $array, 'b' => [1, 2]],
    ['__metadata__' => $array],
    ["caf\xe9" => $array],
    [str_repeat('x', 16 << 20) => $array],
    ['a' => $array, 'b' => $array->take(DeviceArray::from([2], 'int'))],
];
foreach ($invalid_arrays as $arrays) {
    print_exception(fn () => DeviceArray::toSafetensors('file', $arrays));
}
print_exception(fn () => DeviceArray::toSafetensors('missing/file', [$array]));
print_directory();
echo file_get_contents('file'), "\n";

// A stream wrapper that writes to an array, and releases the others, does not change what is saved
register_pipe();
$arrays = ['a' => $array, 'b' => DeviceArray::from([3], 'int')];
OpenCL\Tests\Pipe::$onOperation = function () use (&$arrays, $array) {
    [$arrays, $array[0]] = [null, 9];
};
DeviceArray::toSafetensors('pipe://', $arrays);
print_json(DeviceArray::fromSafetensors('pipe://'));
?>
--EXPECTF--
TypeError: OpenCL\DeviceArray::toSafetensors(): Argument #2 ($arrays) must contain only DeviceArray objects, array found at key "b"
ValueError: Cannot save an array as "__metadata__", since safetensors reserves that name
ValueError: Cannot save an array as "caf%s", since that name is not UTF-8
ValueError: Cannot save a header of 16777272 bytes, which exceeds the limit of 16777216
ValueError: Index 2 is out of range %s
RuntimeException: Cannot save "missing/file": No such file or directory
["file"]
old
{"a":[1,2],"b":[3]}

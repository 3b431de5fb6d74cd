--TEST--
An unknown type name is rejected with a list of the known ones
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

print_exception(fn () => HostArray::sizeOf('float32'));
print_exception(fn () => HostArray::sizeOf(null));

$names = [
    '', 'Float', ' int', 'int1', 'int5', 'bool', 'size_t', 'int*', "int\0", 'int[', 'int[]', 'int[0]', 'int[-1]',
    'int[2', 'int[2]x', 'int[2][2]', "int[2]\0", '[2]', 'real[2]',
];
$rejected_count = 0;
foreach ($names as $name) {
    try {
        HostArray::sizeOf($name);
        echo "accepted $name\n";
    } catch (ValueError $error) {
        $rejected_count += str_contains($error->getMessage(), 'must name a type of OpenCL C');
    }
}
print_json($rejected_count === count($names));
?>
--EXPECT--
ValueError: OpenCL\HostArray::sizeOf(): Argument #1 ($type) must name a type of OpenCL C (char, uchar, short, ushort, int, uint, long, ulong, half, float, double, or a vector such as float4), "float32" given
TypeError: OpenCL\HostArray::sizeOf(): Argument #1 ($type) must be of type array|string, null given
true

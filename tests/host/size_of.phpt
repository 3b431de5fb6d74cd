--TEST--
HostArray::sizeOf() returns OpenCL C's sizes, where a 3-component vector has the size of 4 components
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

foreach (['char', 'uchar', 'short', 'ushort', 'int', 'uint', 'long', 'ulong', 'half', 'float', 'double'] as $scalar) {
    $sizes = array_map(fn ($width) => HostArray::sizeOf($scalar . $width), ['', 2, 3, 4, 8, 16]);
    echo $scalar, ' ', implode(' ', $sizes), "\n";
}
print_json(HostArray::sizeOf('float[3]'));
print_json(HostArray::sizeOf('float3[3]'));
print_json(HostArray::sizeOf(['position' => 'float3', 'mass' => 'float']));
print_json(HostArray::sizeOf(['position' => 'float[3]', 'mass' => 'float']));
?>
--EXPECT--
char 1 2 4 4 8 16
uchar 1 2 4 4 8 16
short 2 4 8 8 16 32
ushort 2 4 8 8 16 32
int 4 8 16 16 32 64
uint 4 8 16 16 32 64
long 8 16 32 32 64 128
ulong 8 16 32 32 64 128
half 2 4 8 8 16 32
float 4 8 16 16 32 64
double 8 16 32 32 64 128
12
48
32
16

--TEST--
An integer array and a floating-point array compare by value, and their arithmetic is rounded once
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/mixed_types.inc';
skip_without_numpy();
skip_without('double_fp_config', 'double');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/mixed_types.inc';

echo check_mixed_types('ulong', 'double'), " values\n";

$nanoseconds = DeviceArray::from([1700000000000000001, -9007199254740993], 'long');
print_arrays([
    'a PHP float' => $nanoseconds - 1.7e18,
    'equal to a PHP float' => $nanoseconds->eq(-9007199254740992.0),
    'signed and unsigned' => DeviceArray::from(['1700000000000000003'], 'ulong')->sub($nanoseconds),
    'a float result' => $nanoseconds - DeviceArray::from([2 ** 60 + 2 ** 59, -2 ** 53], 'float'),
    'through a double' => DeviceArray::from([16777217, 16777219], 'int') - DeviceArray::from([16777216], 'float'),
    'odd exponent' => DeviceArray::from([-1], 'double') ** $nanoseconds,
]);
?>
--EXPECT--
19500 values
a PHP float: double 1.0 -1.709007199254741E+18
equal to a PHP float: bool false false
signed and unsigned: double 2.0 1.709007199254741E+18
a float result: float -29382257818992640.0 -1.0
through a double: float 1.0 3.0
odd exponent: double -1.0 -1.0

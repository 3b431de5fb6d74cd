--TEST--
An integer type rejects values just outside its range, and non-integral values
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

$invalid_values = [
    'char' => [-129, 128],
    'uchar' => [-1, 256, 1.5, 256.0],
    'short' => [-32769, 32768],
    'ushort' => [-1, 65536],
    'int' => [-2147483649, 2147483648, NAN, INF],
    'uint' => [-1, 4294967296, -0.5],
    'long' => ['-9223372036854775809', '9223372036854775808', 2.0 ** 63],
    'ulong' => [-1, '18446744073709551616', 2.0 ** 64],
];
foreach ($invalid_values as $type => $values) {
    foreach ($values as $value) {
        try {
            HostArray::from([$value], $type);
        } catch (ValueError $error) {
            echo strstr($error->getMessage(), 'must'), "\n";
        }
    }
}
?>
--EXPECT--
must fit char (an integer from -128 to 127), -129 given
must fit char (an integer from -128 to 127), 128 given
must fit uchar (an integer from 0 to 255), -1 given
must fit uchar (an integer from 0 to 255), 256 given
must fit uchar (an integer from 0 to 255), 1.5 given
must fit uchar (an integer from 0 to 255), 256.0 given
must fit short (an integer from -32768 to 32767), -32769 given
must fit short (an integer from -32768 to 32767), 32768 given
must fit ushort (an integer from 0 to 65535), -1 given
must fit ushort (an integer from 0 to 65535), 65536 given
must fit int (an integer from -2147483648 to 2147483647), -2147483649 given
must fit int (an integer from -2147483648 to 2147483647), 2147483648 given
must fit int (an integer from -2147483648 to 2147483647), NAN given
must fit int (an integer from -2147483648 to 2147483647), INF given
must fit uint (an integer from 0 to 4294967295), -1 given
must fit uint (an integer from 0 to 4294967295), 4294967296 given
must fit uint (an integer from 0 to 4294967295), -0.5 given
must fit long (an integer from -9223372036854775808 to 9223372036854775807), "-9223372036854775809" given
must fit long (an integer from -9223372036854775808 to 9223372036854775807), "9223372036854775808" given
must fit long (an integer from -9223372036854775808 to 9223372036854775807), 9.223372036854776E+18 given
must fit ulong (an integer from 0 to 18446744073709551615), -1 given
must fit ulong (an integer from 0 to 18446744073709551615), "18446744073709551616" given
must fit ulong (an integer from 0 to 18446744073709551615), 1.8446744073709552E+19 given

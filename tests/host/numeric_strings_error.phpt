--TEST--
Non-numeric strings, and non-integral strings for an integer type, are rejected
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$array = new HostArray(1, 'long');
foreach (['', ' ', 'abc', '12px', '1,5', '0x10', '1e', 'NaNs', "1\0", str_repeat('x', 50)] as $text) {
    print_exception(fn () => $array->fill($text));
}
$fractions = ['1.5', '1e-1', '1.0000000000000000000001', '9007199254740993.5', '1e-99999999999999999999'];
foreach ([...$fractions, '1e19', '1e99999999999999999999'] as $text) {
    print_exception(fn () => $array->fill($text));
}
?>
--EXPECTF--
ValueError: OpenCL\HostArray::fill(): Argument #1 ($value) must be a number for long, "" given
ValueError: %s must be a number for long, " " given
ValueError: %s must be a number for long, "abc" given
ValueError: %s must be a number for long, "12px" given
ValueError: %s must be a number for long, "1,5" given
ValueError: %s must be a number for long, "0x10" given
ValueError: %s must be a number for long, "1e" given
ValueError: %s must be a number for long, "NaNs" given
ValueError: %s must be a number for long, "1\x00" given
ValueError: %s must be a number for long, "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx..." given
ValueError: %s must fit long (%s), "1.5" given
ValueError: %s must fit long (%s), "1e-1" given
ValueError: %s must fit long (%s), "1.0000000000000000000001" given
ValueError: %s must fit long (%s), "9007199254740993.5" given
ValueError: %s must fit long (%s), "1e-99999999999999999999" given
ValueError: %s must fit long (%s), "1e19" given
ValueError: %s must fit long (%s), "1e99999999999999999999" given

--TEST--
from() converts a HostArray between any two scalar types as it converts a PHP array of the same values
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

function convert_or_get_error($values, $type)
{
    try {
        // serialize() normalizes the many bit patterns of NaN
        return serialize(HostArray::from($values, $type)->toArray());
    } catch (ValueError $error) {
        return $error->getMessage();
    }
}

$random = new Random\Randomizer(new Random\Engine\Mt19937(1));
$types = ['char', 'uchar', 'short', 'ushort', 'int', 'uint', 'long', 'ulong', 'half', 'float', 'double'];
$pass_count = 0;
foreach ($types as $source_type) {
    foreach ([1, 1, 1, 2, 5, 19, 67, 300] as $length) {
        $array = HostArray::fromBytes($random->getBytes($length * HostArray::sizeOf($source_type)), $source_type);
        foreach ($types as $target_type) {
            $pass_count += convert_or_get_error($array, $target_type) === convert_or_get_error($array->toArray(), $target_type);
        }
    }
}
echo $pass_count, "\n";
echo convert_or_get_error(HostArray::from([...array_fill(0, 700, 0.1), 1e300], 'double'), 'float'), "\n";
?>
--EXPECTF--
968
OpenCL\HostArray::from(): Argument #1 ($values) at [700] must fit float (%s), 1.0E+300 given

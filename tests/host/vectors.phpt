--TEST--
A vector of any type is a list of its components, stored contiguously
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$pass_count = 0;
foreach (['char', 'uchar', 'short', 'ushort', 'int', 'uint', 'long', 'ulong', 'half', 'float', 'double'] as $scalar) {
    foreach ([2, 3, 4, 8, 16] as $width) {
        $numbers = range(1, 2 * $width);
        if (in_array($scalar, ['half', 'float', 'double'])) {
            $numbers = array_map(fn ($number) => $number + 0.5, $numbers);
        }
        [$first, $second] = array_chunk($numbers, $width);
        $padding = $width === 3 ? [0] : [];
        $array = HostArray::from([$first, $second], $scalar . $width);

        $pass_count += $array->toArray() === [$first, $second]
            && $array[1] === $second
            && $array->view($scalar)->toArray() == [...$first, ...$padding, ...$second, ...$padding];
    }
}
echo "$pass_count types\n";

print_json(HostArray::from([['y' => 1, 'x' => '2'], ['y' => true, 'x' => 4.0]], 'int2'));
print_json(HostArray::from([['18446744073709551615', 1]], 'ulong2'));
?>
--EXPECT--
55 types
[[1,2],[1,4]]
[["18446744073709551615",1]]

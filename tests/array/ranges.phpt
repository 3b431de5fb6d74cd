--TEST--
arange() never includes its stop, and an integer linspace() is exact
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../support.inc';

echo "Decimal arguments yield the count of exact arithmetic\n";
mt_srand(1);
for ($correct_count = $trial = 0; $trial < 20000; $trial++) {
    [$start, $step, $count] = [mt_rand(-5000, 5000), mt_rand(1, 99) * (mt_rand(0, 1) ?: -1), mt_rand(1, 999)];
    $stop = $start + $count * $step - mt_rand(0, 1) * ($step <=> 0) * mt_rand(0, abs($step) - 1);
    $exponent = mt_rand(-9, 3);
    $range = DeviceArray::arange("{$start}e$exponent", "{$stop}e$exponent", "{$step}e$exponent", 'float');
    $correct_count += (int) (count($range) === $count);
}
echo "$correct_count\n";
print_json([count(DeviceArray::arange(1, 1 + 2 ** -52, 1, 'float')), count(DeviceArray::arange(1, 1, 0.1, 'float'))]);

echo "A low-precision type never rounds to stop\n";
print_json(DeviceArray::arange(0, 20000000, 1, 'float')[-1]);
print_json(DeviceArray::arange(0, -20000000, -1, 'float')[-1]);
print_json(DeviceArray::arange(4090, 4096, 1, 'half'));
print_json(DeviceArray::arange(0, 70000, 30000, 'half'));
print_json(DeviceArray::arange(-1, 0, 0.5, 'half'));

echo "linspace\n";
print_json(DeviceArray::linspace(0, 9007199254740993, 2, 'long'));
print_json(DeviceArray::linspace(PHP_INT_MAX, PHP_INT_MIN, 4, 'long'));
print_json(DeviceArray::linspace(3, -3, 5, 'long'));
print_json(DeviceArray::linspace(7, 9, 1, 'long'));
print_json(DeviceArray::linspace(0, 1.5 * 2 ** 63, 4, 'ulong'));
$count = 2 ** 47 + 2;
$huge = DeviceArray::linspace(0, $count - 2, $count, 'long');
print_json([$huge[1], $huge[2 ** 46], $huge[-2], $huge[-1]]);
for ($correct_count = $trial = 0; $trial < 200; $trial++) {
    [$start, $stop, $count] = [mt_rand(-999, 999), mt_rand(-999, 999), mt_rand(2, 99)];
    $element = fn ($i) => $start + (int) floor($i * ($stop - $start) / ($count - 1));
    $actual = DeviceArray::linspace($start, $stop, $count, 'long')->toArray();
    $correct_count += (int) ($actual === array_map($element, range(0, $count - 1)));
}
echo "$correct_count\n";
?>
--EXPECT--
Decimal arguments yield the count of exact arithmetic
20000
[1,0]
A low-precision type never rounds to stop
19999998.0
-19999998.0
[4090.0,4092.0,4092.0,4092.0,4094.0,4094.0]
[0.0,30000.0,60000.0]
[-1.0,-0.5]
linspace
[0,9007199254740993]
[9223372036854775807,3074457345618258602,-3074457345618258603,-9223372036854775808]
[3,1,0,-2,-3]
[7]
[0,4611686018427387904,"9223372036854775808","13835058055282163712"]
[0,70368744177663,140737488355327,140737488355328]
200

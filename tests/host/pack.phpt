--TEST--
Random values convert as pack() and unpack() convert them
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$random = new Random\Randomizer(new Random\Engine\Mt19937(1));
$formats = [
    'char' => 'c', 'uchar' => 'C', 'short' => 's', 'ushort' => 'S', 'int' => 'l', 'uint' => 'L',
    'long' => 'q', 'ulong' => 'Q', 'float' => 'f', 'double' => 'd',
];
foreach ($formats as $type => $format) {
    $pass_count = 0;
    for ($iteration = 0; $iteration < 100; $iteration++) {
        $bytes = $random->getBytes($random->getInt(1, 70) * strlen(pack($format, 0)));
        // NaN has many bit patterns and never compares equal. Filtering it out also leaves holes in the keys.
        $raw = array_filter(unpack("$format*", $bytes), fn ($value) => !is_nan($value));
        $bytes = pack("$format*", ...$raw);
        $values = array_map(fn ($value) => $type === 'ulong' && $value < 0 ? sprintf('%u', $value) : $value, $raw);
        $list = array_values($values);
        $mixed = array_map(fn ($value) => $random->getInt(0, 1) ? trim(json_encode($value), '"') : $value, $values);

        $written = new HostArray(count($list), $type);
        foreach ($list as $index => $value) {
            $written[$index] = $value;
        }
        $read = HostArray::fromBytes($bytes, $type);
        $pass_count += $read->toArray() === $list
            && iterator_to_array($read) === $list
            && $written->toBytes() === $bytes
            && HostArray::from($values, $type)->toBytes() === $bytes
            && HostArray::from($mixed, $type)->toBytes() === $bytes
            && HostArray::from(new ArrayIterator($values), $type)->toBytes() === $bytes;
    }
    echo "$type $pass_count\n";
}

$doubles = array_map(fn () => $random->getInt(-1 << 53, 1 << 53) * 2.0 ** $random->getInt(-210, 70), range(1, 5000));
print_json(HostArray::from($doubles, 'float')->toBytes() === pack('f*', ...$doubles));
?>
--EXPECT--
char 100
uchar 100
short 100
ushort 100
int 100
uint 100
long 100
ulong 100
float 100
double 100
true

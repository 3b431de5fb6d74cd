--TEST--
All 65536 half values decode as IEEE 754 defines, and numbers between adjacent values round to nearest
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

function decode_half(int $bits): float
{
    $exponent = $bits >> 10 & 31;
    $fraction = $bits & 1023;
    $magnitude = match ($exponent) {
        0 => $fraction * 2.0 ** -24,
        31 => $fraction === 0 ? INF : NAN,
        default => (1024 + $fraction) * 2.0 ** ($exponent - 25),
    };
    return $bits >> 15 ? -$magnitude : $magnitude;
}

function encode_halves(array $values): array
{
    return HostArray::from($values, 'half')->view('ushort')->toArray();
}

$values = HostArray::from(range(0, 65535), 'ushort')->view('half')->toArray();
$pass_count = 0;
foreach (encode_halves($values) as $bits => $encoded) {
    $pass_count += is_nan(decode_half($bits))
        ? is_nan($values[$bits]) && is_nan(decode_half($encoded))
        : $values[$bits] === decode_half($bits) && $encoded === $bits;
}
echo "$pass_count values\n";

$pass_count = 0;
foreach ([0, 0x8000] as $sign) {
    for ($low = $sign; $low < $sign + 0x7bff; $low++) {
        $midpoint = (decode_half($low) + decode_half($low + 1)) / 2;
        $near_midpoint = [$midpoint * (1 - 2 ** -40), $midpoint, $midpoint * (1 + 2 ** -40)];
        $pass_count += encode_halves($near_midpoint) === [$low, $low + $low % 2, $low + 1];
    }
}
echo "$pass_count intervals\n";

print_json(HostArray::from([2049, 2051, 65519, 65519.9, '0.5', 1e-10], 'half'));
?>
--EXPECT--
65536 values
63486 intervals
[2048.0,2052.0,65504.0,65504.0,0.5,0.0]

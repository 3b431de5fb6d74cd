--TEST--
Operations between integers and floats are exact on a device without double
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/mixed_types.inc';
skip_without_numpy();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/mixed_types.inc';
require __DIR__ . '/../faults/faults.inc';

use_fault_icd(no_double: 1);
echo check_mixed_types('long', 'float'), " values\n";

$odd = DeviceArray::full(5, -16777217, 'int')->compute();
$special = DeviceArray::from([INF, -INF, NAN, 0, -0.0], 'float');
$shorts = DeviceArray::from([2049, 30000, 1, 0, -1], 'short');
print_arrays([
    'sum' => $odd + $special,
    'product' => $odd * $special,
    'quotient' => $odd / $special,
    'modulo' => $odd % $special,
    'power' => $special ** $odd,
    'less' => $odd->lt($special),
    'half' => $shorts * DeviceArray::from([4], 'half'),
    'fraction' => $shorts->lt(1.00000001),
]);
?>
--EXPECT--
19500 values
sum: float INF -INF NAN -16777216.0 -16777216.0
product: float -INF INF NAN -0.0 0.0
quotient: float -0.0 0.0 NAN -INF INF
modulo: float -16777216.0 -16777216.0 NAN NAN NAN
power: float 0.0 -0.0 NAN INF -INF
less: bool true false false true true
half: float 8196.0 120000.0 4.0 0.0 -4.0
fraction: bool false false true true true

--TEST--
A long kernel goes through the FFT if the build has it, and a NaN still reaches only its own sums
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';
skip_on_oclgrind('takes minutes for this size');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../fft/fft.inc';

$kernel = array_map(fn ($i) => $i % 7 - 2, range(1, 4000));
$impulses = [0 => 1, 12000 => -2, 13000 => 3, 50000 => NAN, 100002 => 2];
$expected = array_fill(0, 100003 + 3999, 0);
foreach ($impulses as $position => $impulse) {
    foreach ($kernel as $tap => $weight) {
        $expected[$position + $tap] += $impulse * $weight;
    }
}

$signal = DeviceArray::from(array_replace(array_fill(0, 100003, 0), $impulses), 'float');
$launch_count = DeviceArray::getStatistics()['launch_count'];
$actual = $signal->convolve($kernel)->toArray();
$uses_fft = DeviceArray::getStatistics()['launch_count'] - $launch_count > 1;

var_dump($uses_fft === has_vkfft(), count($actual));
$matches = array_map(fn ($x, $y) => is_nan($y) ? is_nan($x) : abs($x - $y) < 1e-4, $actual, $expected);
var_dump(array_search(false, $matches, true));
?>
--EXPECT--
bool(true)
int(104002)
bool(false)

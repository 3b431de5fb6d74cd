--TEST--
A transform is lazy, takes one launch, and reuses its kernel for any number of independent rows
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fft.inc';
OpenCL\Tests\Arrays\skip_without_vkfft();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use OpenCL\Fft;

require __DIR__ . '/fft.inc';

function count_during($counter, $action)
{
    $start = DeviceArray::getStatistics()[$counter];
    $action();
    return DeviceArray::getStatistics()[$counter] - $start;
}

$signal = create_signal([4, 128], 'float');
echo 'Launches to build the graph: ', count_during('launch_count', fn () => Fft::rfft($signal)), "\n";
Fft::rfft($signal)->compute();
echo 'Launches to compute it: ', count_during('launch_count', fn () => Fft::rfft($signal)->compute()), "\n";

$transform_batches = function () {
    foreach ([1, 2, 7] as $row_count) {
        echo "Rows: $row_count, ", check_transform('rfft', 128, $row_count), "\n";
    }
};
$compile_count = count_during('compile_count', $transform_batches);
echo "Compilations: $compile_count\n";

$rows = $signal->toArray();
[$rows[0][5], $rows[2][5]] = [NAN, 1e30];
[$actual, $expected] = [Fft::rfft(DeviceArray::from($rows, 'float'))->toArray(), Fft::rfft($signal)->toArray()];
echo 'Rows that a NaN and a huge value leave unchanged: ';
print_json(array_keys(array_filter(array_map(fn ($a, $b) => $a === $b, $actual, $expected))));
?>
--EXPECT--
Launches to build the graph: 0
Launches to compute it: 1
Rows: 1, correct
Rows: 2, correct
Rows: 7, correct
Compilations: 0
Rows that a NaN and a huge value leave unchanged: [1,3]

--TEST--
An array of more than 2^32 elements is materialized, sliced, written and reduced
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (get_device_info('max_mem_alloc_size') < 4.5 * 2 ** 30 || get_device_info('global_mem_size') < 10 * 2 ** 30) {
    die('skip the device has too little memory for two arrays of more than 4 GiB');
}
if (get_device_info('type') & CL_DEVICE_TYPE_CPU && getenv('OPENCL_SOAK') !== 'full') {
    die("skip the test uses 9 GiB of a CPU device's memory, so it requires OPENCL_SOAK=full");
}
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../support.inc';

// A prime, so that an index truncated to 32 bits reads a different value
const PERIOD = 251;
const ROWS = 17_200_001;
const COUNT = ROWS * PERIOD;
const HIGH_INDEX = 2 ** 32 + 1000;

$a = (DeviceArray::arange(0, COUNT, 1, 'long') % PERIOD)->astype('uchar')->compute();

echo "Elements\n";
$indices = [0, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1, 2 ** 32, HIGH_INDEX, COUNT - 1];
print_json(array_map(fn ($i) => $a[$i] === $i % PERIOD, $indices));
print_json($a->slice(2 ** 32 - 2, 5)->toArray() === array_map(fn ($i) => $i % PERIOD, range(2 ** 32 - 2, 2 ** 32 + 2)));
print_json($a->slice(-1, 5, -(2 ** 30))->toArray() === array_map(fn ($i) => (COUNT - 1 - $i * 2 ** 30) % PERIOD, range(0, 4)));

echo "Reductions\n";
$row_sum = array_sum(range(0, PERIOD - 1));
$matrix = $a->reshape([ROWS, PERIOD]);
print_json($a->sum() === ROWS * $row_sum);
print_json($matrix->sum(0)->toArray() === range(0, (PERIOD - 1) * ROWS, ROWS));
print_json($matrix->sum(1)->eq($row_sum)->sum() === ROWS);
print_json($a->slice(7, null, PERIOD)->eq(7)->sum() === ROWS);
print_json($a->add($a->slice(-1, null, -1))->eq(PERIOD - 1)->sum() === COUNT);

echo "A transposed copy\n";
$transposed = $matrix->transpose()->compute();
print_json([$transposed->min(1)->toArray(), $transposed->max(1)->toArray()] === [range(0, PERIOD - 1), range(0, PERIOD - 1)]);
unset($matrix, $transposed);

echo "A write, and argmax()\n";
$a[HIGH_INDEX] = 255;
print_json([$a[HIGH_INDEX], $a[HIGH_INDEX - 2 ** 32] === (HIGH_INDEX - 2 ** 32) % PERIOD, $a->argmax()]);
print_json($a->slice(-1, null, -1)->argmax() === COUNT - 1 - HIGH_INDEX);
print_json($a->reshape([ROWS, PERIOD])->argmax(0)[HIGH_INDEX % PERIOD] === intdiv(HIGH_INDEX, PERIOD));
unset($a);

echo "Random numbers\n";
$random = DeviceArray::uniform(COUNT, 'uchar', 1);
$tail = $random->slice(2 ** 32, 64)->toArray();
print_json([$random->compute()->slice(2 ** 32, 64)->toArray() === $tail, $random->slice(0, 64)->toArray() !== $tail]);
?>
--EXPECT--
Elements
[true,true,true,true,true,true,true]
true
true
Reductions
true
true
true
true
true
A transposed copy
true
A write, and argmax()
[255,true,4294968296]
true
true
Random numbers
[true,true]

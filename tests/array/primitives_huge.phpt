--TEST--
Scan, sort, indexing and bincount() on a row of more than 2^31 elements
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (get_device_info('max_mem_alloc_size') < 2.5 * 2 ** 30 || get_device_info('global_mem_size') < 6 * 2 ** 30) {
    die('skip the device has too little memory for two arrays of more than 2 GiB');
}
if (get_device_info('type') & CL_DEVICE_TYPE_CPU && getenv('OPENCL_SOAK') !== 'full') {
    die("skip the test uses 5 GiB of a CPU device's memory, so it requires OPENCL_SOAK=full");
}
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../support.inc';

const PERIOD = 251;
const REPEATS = 8_600_000;
const HIGH_INDEX = 2 ** 31 + 1000;

$a = (DeviceArray::arange(0, PERIOD * REPEATS, 1, 'long') % PERIOD)->astype('uchar')->compute();
$a[HIGH_INDEX] = 255;

print_json($a->scan('max(a, b)', 0)->take([1, HIGH_INDEX - 1, HIGH_INDEX, -1]));
print_json($a->sort()->take([REPEATS - 1, REPEATS, -2, -1]));
[$values, $indices] = $a->topK(2);
print_json([$values, $indices->toArray() === [HIGH_INDEX, PERIOD - 1]]);
print_json($a->put([-1, HIGH_INDEX + 1], 254)->take([HIGH_INDEX, HIGH_INDEX + 1, -1]));
print_json($a->bincount()->take([0, HIGH_INDEX % PERIOD, 254, 255]));
?>
--EXPECT--
[1,250,255,255]
[0,1,250,255]
[[255,250],true]
[255,254,254]
[8600000,8599999,0,1]

--TEST--
A large convolution with an outer product takes one pass for each axis
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';
if (!(get_device_info('type') & CL_DEVICE_TYPE_CPU) || is_llvmpipe()) {
    die('skip only a CPU separates kernels at this size');
}
skip_on_oclgrind('runs the GPU kernels');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../array.inc';

$impulse = DeviceArray::from(array_replace(array_fill(0, 90000, 0), [45150 => 2]), 'float')->reshape([300, 300]);
$kernel = array_map(fn ($y) => array_map(fn ($x) => (float) $x * $y, range(-2, 8)), [1, -2, 4, 0, 8, 2, 1, 4, 16]);
foreach ([$kernel, array_replace_recursive($kernel, [3 => [5 => 1 / 1024]])] as $weights) {
    $count = DeviceArray::getStatistics()['launch_count'];
    $result = $impulse->convolve($weights, 'same')->compute();
    echo DeviceArray::getStatistics()['launch_count'] - $count, ' ';
    var_dump(($result['146:155, 145:156'] / 2)->toArray() == $weights);
}
?>
--EXPECT--
2 bool(true)
1 bool(true)

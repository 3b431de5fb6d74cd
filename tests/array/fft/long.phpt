--TEST--
A transform that exceeds local memory is correct, and keeps its input
--EXTENSIONS--
opencl
--INI--
memory_limit=1G
--SKIPIF--
<?php

require __DIR__ . '/fft.inc';
OpenCL\Tests\Arrays\skip_without_vkfft();
if (get_device_info('local_mem_size') > 2 ** 21) {
    die('skip the device has too much local memory for a quick test');
}
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/fft.inc';

// The spectrum has random imaginary parts at both ends, which the result must not depend on
$length = 2 ** (int) log(get_device_info('local_mem_size') / 2, 2);
echo check_transform('irfft', $length, row_count: 2), "\n";
?>
--EXPECT--
correct

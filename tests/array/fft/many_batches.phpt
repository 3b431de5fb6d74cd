--TEST--
A transform has more batches than the 65,535 work-groups of an NVIDIA grid axis
--EXTENSIONS--
opencl
--INI--
memory_limit=1G
--SKIPIF--
<?php

require __DIR__ . '/fft.inc';
OpenCL\Tests\Arrays\skip_without_vkfft();
skip_on_oclgrind('is too slow');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/fft.inc';

echo check_transform('fft', 2, row_count: 70000, column_count: 2), "\n";
?>
--EXPECT--
correct

--TEST--
Each form of Fft and Linalg in docs/numpy.md gives NumPy's type, shape and values
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require_once __DIR__ . '/../../python.inc';
require __DIR__ . '/../fft/fft.inc';
require __DIR__ . '/../linalg/linalg.inc';
skip_without_numpy();
OpenCL\Tests\Arrays\skip_without_vkfft();
skip_without_lapack();
?>
--FILE--
<?php

$uses_libraries = true;
require __DIR__ . '/manual.inc';
?>
--EXPECTF--
%r\d{2}%r forms compared

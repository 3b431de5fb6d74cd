--TEST--
Each form in the tables of docs/numpy.md gives NumPy's type, shape and values
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../python.inc';
skip_without_numpy();
?>
--FILE--
<?php

$uses_libraries = false;
require __DIR__ . '/manual.inc';
?>
--EXPECTF--
%r\d{3}%r forms compared

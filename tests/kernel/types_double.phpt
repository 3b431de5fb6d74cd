--TEST--
A double and each of its vector types are passed to a kernel
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';
require __DIR__ . '/types.inc';

skip_without('double_fp_config', 'double');
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';
require __DIR__ . '/types.inc';

check_argument_types(['double' => [-PHP_FLOAT_MAX, 0.1]], '#pragma OPENCL EXTENSION cl_khr_fp64 : enable');
?>
--EXPECT--
double [true,true]

--TEST--
A half and each of its vector types are passed to a kernel
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';
require __DIR__ . '/types.inc';

if (!str_contains(get_device_info('extensions'), 'cl_khr_fp16')) {
    die('skip the device has no half arithmetic');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';
require __DIR__ . '/types.inc';

check_argument_types(['half' => [-65504.0, 65504.0]], '#pragma OPENCL EXTENSION cl_khr_fp16 : enable');
?>
--EXPECT--
half [true,true]

--TEST--
A float product has float accuracy for data of any sign and scale, and for infinities and NaN
--EXTENSIONS--
opencl
--INI--
memory_limit=1G
--SKIPIF--
<?php

require __DIR__ . '/products.inc';

skip_on_oclgrind('is too slow for these sizes');
if (!(get_device_info('single_fp_config') & CL_FP_DENORM)) {
    die('skip the device has no subnormal floats');
}
?>
--FILE--
<?php

require __DIR__ . '/products.inc';

mt_srand(1);

// The size is large enough for a GPU's tensor cores
check_float_accuracy(get_device_info('type') & CL_DEVICE_TYPE_GPU ? 520 : 70, 4000);
?>
--EXPECT--
signed: accurate
positive: accurate
scaled rows and columns: accurate
scaled along k: accurate
subnormal: accurate
not finite: accurate
identity: exact

--TEST--
Kernels are correct on a device whose maximum work-group size is 1
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/lengths.inc';
require __DIR__ . '/../faults/faults.inc';

use_fault_icd(group_size: 1);
echo check_kernel_kinds(), " values\n";
?>
--EXPECT--
29789 values

--TEST--
Exceeding memory_limit in toArray() leaks no device memory
--EXTENSIONS--
opencl
--SKIPIF--
<?php

if (getenv('USE_ZEND_ALLOC') === '0') {
    die('skip memory_limit needs the Zend allocator');
}
?>
--INI--
memory_limit=16M
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use OpenCL\HostArray;

require __DIR__ . '/../faults/faults.inc';

use_fault_icd();
$a = DeviceArray::from(new HostArray(1 << 20, 'uchar'));
$lazy = $a + 1;
$a->toArray();
?>
--EXPECTF--
Fatal error: Allowed memory size of %d bytes exhausted%s

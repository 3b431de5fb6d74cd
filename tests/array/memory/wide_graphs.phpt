--TEST--
Many lazy results do not keep their graphs in PHP's memory
--EXTENSIONS--
opencl
--INI--
memory_limit=16M
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';

skip_on_oclgrind('is too slow for thousands of launches');
if (getenv('USE_ZEND_ALLOC') === '0') {
    die('skip memory_limit needs the Zend allocator');
}
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/memory.inc';

// The graphs would take more than 30 MiB
$x = DeviceArray::from([[1, 2], [3, 4]], 'int');
for ($i = 0; $i < 4000; $i++) {
    $results[] = ((((($x + $i) * 2 + 1) * 3 + 1) * 4 + 1) * 5 + 1)->max(0);
}
print_json([$results[0], $results[3999]]);
print_at_most('kernels', 5, get_statistic('compile_count') + get_statistic('binary_cache_hit_count'));
?>
--EXPECT--
[[446,566],[480326,480446]]
kernels: ok

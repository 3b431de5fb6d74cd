--TEST--
A HostArray counts toward memory_limit until its last view is freed
--EXTENSIONS--
opencl
--SKIPIF--
<?php

if (getenv('USE_ZEND_ALLOC') === '0') {
    die("skip PHP's allocator is off");
}
?>
--INI--
memory_limit=32M
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$initial_usage = memory_get_usage();
$get_used_mib = fn () => (int) round((memory_get_usage() - $initial_usage) / (1 << 20));

$array = new HostArray(2 << 20, 'float');
$view = $array->subarray(0, 1);
print_json($get_used_mib());
unset($array);
print_json($get_used_mib());
unset($view);
print_json($get_used_mib());

new HostArray(8 << 20, 'float');
?>
--EXPECTF--
8
8
0

Fatal error: Allowed memory size of 33554432 bytes exhausted%s

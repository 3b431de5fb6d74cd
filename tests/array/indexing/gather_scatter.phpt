--TEST--
take(), put(), filter() and unique() match the reference implementation
--EXTENSIONS--
opencl
--INI--
memory_limit=1G
--FILE--
<?php

require __DIR__ . '/indexing.inc';

compare_indexing();

// A CPU reuses the normalized indices of a short list for several chunks of rows
$array = OpenCL\DeviceArray::arange(0, 45000, 1, 'int')->reshape([9000, 5]);
$indices = [4, -5, 2, 2, -2, 1, 0];
var_dump($array->compute()->take($indices, 1)->toArray() === compute_reference_take($array->toArray(), $indices, 1));
?>
--EXPECT--
indexing compared
bool(true)

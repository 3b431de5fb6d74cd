--TEST--
Sub-buffers that overlap may be dropped in any order
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/overlapping_sub_buffers.inc';

echo count_sub_buffer_mismatches(100, $checked_count), " of $checked_count buffers differ\n";
?>
--EXPECT--
0 of 100 buffers differ

--TEST--
Several children that are forked before the first cl_* call run concurrently
--EXTENSIONS--
opencl
pcntl
--FILE--
<?php

require __DIR__ . '/process.inc';

$children = array_map(fn ($length) => fork_child(fn () => run_mark_kernel(build_mark_kernel(), $length)), [1, 2, 3]);
print_json(array_map('wait_for_child', $children));
?>
--EXPECT--
["exit 1","exit 2","exit 3"]

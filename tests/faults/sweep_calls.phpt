--TEST--
For any failed driver call, each example returns the correct result or throws, and leaks nothing
--EXTENSIONS--
opencl
gd
zlib
--FILE--
<?php

require __DIR__ . '/sweep.inc';

sweep_faults(list_examples(), 'call', seconds: 15);
?>
--EXPECT--
Injected faults into every script

--TEST--
For a device fault at any driver call, each example returns the correct result or throws, and leaks nothing
--EXTENSIONS--
opencl
gd
zlib
--FILE--
<?php

require __DIR__ . '/sweep.inc';

sweep_faults(list_examples(), 'device', seconds: 8);
?>
--EXPECT--
Injected faults into every script

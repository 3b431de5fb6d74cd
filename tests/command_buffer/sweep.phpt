--TEST--
For any failed driver call or device fault, a command buffer gives the correct result or throws, and leaks nothing
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../faults/sweep.inc';

sweep_faults([__DIR__ . '/sweep_script.inc'], 'call', seconds: 3);
sweep_faults([__DIR__ . '/sweep_script.inc'], 'device', seconds: 1);
?>
--EXPECT--
Injected faults into every script
Injected faults into every script

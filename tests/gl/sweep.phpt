--TEST--
For any failed driver call, OpenGL sharing gives the correct result or throws, and leaks nothing
--EXTENSIONS--
opencl
ffi
--SKIPIF--
<?php

require __DIR__ . '/gl.inc';

skip_without_gl();
?>
--FILE--
<?php

require __DIR__ . '/../faults/sweep.inc';

putenv('FAULT_GL_SHARING=1');
sweep_faults([__DIR__ . '/sweep_script.inc'], 'call', seconds: 3);
?>
--EXPECT--
Injected faults into every script

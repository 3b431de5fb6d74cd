--TEST--
convolve(), correlate() and resize() match their definitions for random shapes and views
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';
skip_on_oclgrind('takes minutes; oclgrind.phpt runs a subset');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/signal.inc';

check_convolutions(90);
check_resizes(45);
?>
--EXPECT--
convolutions compared
resizes compared

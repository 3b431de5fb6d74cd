--TEST--
convolve() and correlate() give SciPy's types, shapes and values
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../python.inc';
require __DIR__ . '/../../support.inc';
skip_without_numpy();
skip_without('double_fp_config', 'double');
skip_on_oclgrind('takes minutes for these sizes');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/signal_cases.inc';

run_signal_cases('generate_convolutions');
?>
--EXPECT--
76 cases compared

--TEST--
Complex arrays match NumPy in each layout, reduction kernel and product
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../python.inc';
skip_without_numpy();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/layouts.inc';

check_layouts(has_double() ? 'complex128' : 'complex64', 37, 131);
?>
--EXPECT--
All results match

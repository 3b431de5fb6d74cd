--TEST--
Random reads, writes and appends match a PHP model, and leave snapshots intact
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Subscripts;

require __DIR__ . '/subscript.inc';

compare_with_model(1, [5, 3], 60);
compare_with_model(2, [400, 300], 25);
?>
--EXPECTF--
[%d,3] compared
[%d,300] compared

--TEST--
A request that ends in an exception with work in flight leaves the next unharmed
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';

skip_without_fpm();
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';

show_request_and_next('$handles = start_work(); throw new LogicException("uncaught");');
?>
--EXPECTF--
Fatal error: Uncaught LogicException: uncaught in %a
healthy
same worker and context

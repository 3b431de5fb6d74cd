--TEST--
cl_get_callback_stream() takes no queue, since one stream serves all queues
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

print_exception(fn () => cl_get_callback_stream(cl_get_default_queue()));
?>
--EXPECT--
ArgumentCountError: cl_get_callback_stream() expects exactly 0 arguments, 1 given

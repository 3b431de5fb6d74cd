--TEST--
Context destructor callbacks run in reverse order once the last reference is released
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/callback.inc';

$callback = function (...$arguments) {
    print_json($arguments);
};
$context = cl_create_context(get_device());
cl_set_context_destructor_callback($context, $callback, 'set first');
cl_set_context_destructor_callback($context, $callback);

$queue = cl_create_command_queue($context);
$buffer = create_buffer([1], 'int', $context);
cl_release($context);
print_json(read_buffer($buffer, 'int', $queue));
unset($queue);
var_dump(cl_dispatch_callbacks());

unset($buffer);
echo "dropped\n";
run_callbacks(2);
?>
--EXPECT--
[1]
int(0)
dropped
[null]
["set first"]

--TEST--
Buffer destructor callbacks run in reverse order once the last reference is released
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/callback.inc';

$callback = function (...$arguments) {
    print_json($arguments);
};
$buffer = create_buffer([1, 2], 'int');
cl_set_mem_object_destructor_callback($buffer, $callback, 'set first');
cl_set_mem_object_destructor_callback($buffer, $callback);

$sub_buffer = cl_create_sub_buffer($buffer, 0, 0, 4);
cl_release($buffer);
var_dump(cl_dispatch_callbacks());

unset($sub_buffer);
echo "dropped\n";
run_callbacks(2);
var_dump(cl_dispatch_callbacks());
?>
--EXPECT--
int(0)
dropped
[null]
["set first"]
int(0)

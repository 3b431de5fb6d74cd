--TEST--
Threads create and drop contexts of their own concurrently
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/threads.inc';

skip_without_threads();
?>
--FILE--
<?php

require __DIR__ . '/threads.inc';

print_line_counts(serve_requests(<<<'PHP'
    foreach (range(1, 5) as $value) {
        $context = cl_create_context(cl_get_device_ids()[0]);
        $queue = cl_create_command_queue($context);
        $type = ['position' => 'float3', "field_$thread" => 'int'];
        $values = [['position' => [1.0, 2.0, 3.0], "field_$thread" => $value]];
        echo read_buffer(create_buffer($values, $type, $context), $type, $queue) === $values ? "passed\n" : "failed\n";
    }
    PHP, 3));
?>
--EXPECT--
60 x passed

--TEST--
A script can end while a suspended fiber and a generator have work in flight
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/lifetime.inc';

$fiber = new Fiber(function () {
    $generator = (function () {
        try {
            yield $handles = enqueue_pending_work();
        } finally {
            print_json(read_buffer(create_buffer([1], 'int'), 'int', cl_create_command_queue(cl_get_default_context())));
        }
    })();
    Fiber::suspend(count($generator->current()));
});
print_json($fiber->start());
?>
--EXPECT--
2
[1]

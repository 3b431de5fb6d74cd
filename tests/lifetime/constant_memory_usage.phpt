--TEST--
PHP's memory usage stays constant over many transfers, mappings, user events and callbacks
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (getenv('USE_ZEND_ALLOC') === '0') {
    die('skip memory_get_usage() needs the Zend allocator');
}
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 1024);
$operations = [
    'blocking' => function () use ($queue, $buffer) {
        cl_enqueue_write_buffer($queue, $buffer, str_repeat('x', 1024));
        cl_enqueue_read_buffer($queue, $buffer, new HostArray(256, 'int'));
    },
    'non-blocking' => function () use ($queue, $buffer) {
        cl_enqueue_write_buffer($queue, $buffer, str_repeat('x', 1024), blocking: false);
        cl_enqueue_read_buffer($queue, $buffer, $host_array = new HostArray(256, 'int'), blocking: false);
        return $host_array[0];
    },
    'mapping' => fn () => cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ, ['a' => 'int'])[0],
    'user event' => function () use ($context, $queue, $buffer) {
        $start_event = cl_create_user_event($context);
        $event = cl_enqueue_write_buffer($queue, $buffer, str_repeat('x', 1024), 0, false, [$start_event]);
        cl_set_event_callback($event, CL_COMPLETE, fn () => $event, range(1, 10));
        cl_set_user_event_status($start_event, CL_COMPLETE);
        cl_wait_for_events([$event]);
    },
    'rejected' => function () use ($queue, $buffer) {
        try {
            cl_enqueue_write_buffer($queue, $buffer, str_repeat('x', 1024), 0, false, [null]);
        } catch (TypeError) {
        }
    },
];
foreach ($operations as $name => $operation) {
    for ($i = 0; $i < 2100; $i++) {
        $before = $i === 100 ? memory_get_usage() : $before ?? 0;
        $operation();
    }
    // The tolerance allows for PHP's resource table, which grows with the highest resource ID
    echo "$name: ", memory_get_usage() - $before < 150000 ? 'flat' : 'grows', "\n";
}
?>
--EXPECT--
blocking: flat
non-blocking: flat
mapping: flat
user event: flat
rejected: flat

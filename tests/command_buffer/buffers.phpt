--TEST--
Recorded fills and copies of buffers have the effect of the enqueued ones
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/command_buffer.inc';

$source = create_buffer(range(1, 8), 'int');
$host = new HostArray(8, 'int');
$destination = cl_create_buffer(cl_get_default_context(), CL_MEM_USE_HOST_PTR, data: $host);
$pattern = HostArray::from([-1], 'int');
$command_buffer = record_commands(function ($commands) use ($source, $destination, $pattern) {
    cl_command_fill_buffer($commands, $destination, $pattern);
    cl_command_copy_buffer($commands, $source, $destination, src_offset: 24, size: 4);
    cl_command_copy_buffer($commands, $source, $destination, size: 0);
    cl_command_copy_buffer_rect($commands, $source, $destination, [0, 0], [8, 0], [4, 2], 8, dst_row_pitch: 16);
});
$pattern[0] = 99;

foreach (get_target_queues() as $i => $queue) {
    cl_wait_for_events([cl_enqueue_write_buffer($queue, $source, pack('l', 10 * $i))]);
    cl_wait_for_events([cl_enqueue_command_buffer($command_buffer, $queue)]);
    print_json(read_buffer($destination, 'int'));
}
?>
--EXPECT--
[7,-1,0,-1,-1,-1,3,-1]
[7,-1,10,-1,-1,-1,3,-1]
[7,-1,20,-1,-1,-1,3,-1]

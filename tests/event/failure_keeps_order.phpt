--TEST--
Commands after a failed command still run after the commands before it
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/event.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$size = 4 << 20;
$large = cl_create_buffer($context, CL_MEM_READ_WRITE, $size);
$small = create_buffer([0], 'int');
$last = new HostArray(1, 'uchar');

for ($iteration = 1; $iteration <= 10; $iteration++) {
    $start_event = cl_create_user_event($context);
    cl_enqueue_write_buffer($queue, $large, str_repeat(chr($iteration), $size), blocking: false);
    enqueue_store($queue, $small, 0, 1, [$start_event]);
    cl_set_user_event_status($start_event, -7);
    cl_enqueue_read_buffer($queue, $large, $last, $size - 1);
    $last_bytes[] = $last[0];
}
print_json($last_bytes);
print_json(read_buffer($small, 'int'));
?>
--EXPECT--
[1,2,3,4,5,6,7,8,9,10]
[0]

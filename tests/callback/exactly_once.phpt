--TEST--
Each of 2000 callbacks runs exactly once, whether the driver or a wait detects its completion
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$queue = cl_get_default_queue();
$buffer = create_buffer([0], 'int');
$stream = cl_get_callback_stream();
$calls = [];
$record_call = function ($event, $status, $number) use (&$calls) {
    $calls[] = $number;
};
for ($i = 1; $i <= 2000; $i++) {
    cl_set_event_callback(cl_enqueue_fill_buffer($queue, $buffer, 'x'), CL_COMPLETE, $record_call, $i);
    if ($i % 7 === 0) {
        cl_dispatch_callbacks();
    }
    if ($i % 500 === 0) {
        cl_finish($queue);
        var_dump(count($calls));
    }
}
sort($calls);
var_dump($calls === range(1, 2000), cl_dispatch_callbacks());
?>
--EXPECT--
int(500)
int(1000)
int(1500)
int(2000)
bool(true)
int(0)

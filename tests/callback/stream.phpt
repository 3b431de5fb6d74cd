--TEST--
The callback stream is readable only while a callback is ready
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();

function is_readable_within($stream, $seconds)
{
    $read = [$stream];
    return stream_select($read, $write, $except, $seconds) === 1;
}

$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, 1 << 20);
$callback = function ($event, $status, $name) {
    echo "$name\n";
};

cl_set_event_callback(cl_enqueue_fill_buffer($queue, $buffer, 'a'), CL_COMPLETE, $callback, 'set before the stream');
$stream = cl_get_callback_stream();
print_json([is_readable_within($stream, 50), is_readable_within($stream, 0), cl_get_callback_stream() === $stream]);
cl_dispatch_callbacks();

$start_event = cl_create_user_event($context);
$event = cl_enqueue_fill_buffer($queue, $buffer, 'b', wait_for: [$start_event]);
cl_set_event_callback($event, CL_COMPLETE, $callback, 'deferred');
var_dump(is_readable_within($stream, 0));
cl_set_user_event_status($start_event, CL_COMPLETE);
var_dump(is_readable_within($stream, 50));
cl_finish($queue);
var_dump(is_readable_within($stream, 0));

fclose($stream);
cl_set_event_callback($event, CL_COMPLETE, $callback, 'after fclose()');
$stream = cl_get_callback_stream();
var_dump(is_readable_within($stream, 50), cl_dispatch_callbacks(), is_readable_within($stream, 0));
?>
--EXPECT--
[true,true,true]
set before the stream
bool(false)
bool(true)
deferred
bool(false)
after fclose()
bool(true)
int(1)
bool(false)

--TEST--
Shutdown functions, destructors and output handlers can still use the device
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();

class Holder
{
    public $self_reference;

    public function __destruct()
    {
        echo copy_through_device('destructor');
        // PHP does not collect cycles at shutdown, so a leak checker would report this cycle
        $this->self_reference = null;
    }
}

function copy_through_device($text)
{
    $buffer = cl_create_buffer(cl_get_default_context(), CL_MEM_READ_WRITE, strlen($text));
    $host_array = new HostArray(strlen($text), 'uchar');
    cl_enqueue_write_buffer(cl_get_default_queue(), $buffer, $text, blocking: false);
    cl_enqueue_read_buffer(cl_get_default_queue(), $buffer, $host_array, blocking: false);
    return $host_array->toBytes() . "\n";
}

ob_start(fn ($output) => $output . copy_through_device('output handler'));
$holder = new Holder();
$holder->self_reference = $holder;

$start_event = cl_create_user_event($context);
cl_enqueue_marker_with_wait_list($queue, [$start_event]);
register_shutdown_function(function () use ($start_event) {
    cl_set_user_event_status($start_event, CL_COMPLETE);
    echo copy_through_device('shutdown function');
});
?>
--EXPECT--
shutdown function
destructor
output handler

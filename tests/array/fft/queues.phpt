--TEST--
A transform runs in order on any queue, and throws behind an unset user event
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fft.inc';
OpenCL\Tests\Arrays\skip_without_vkfft();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\Fft;

require __DIR__ . '/fft.inc';

$context = cl_get_default_context();
$order = get_device_info('queue_properties') & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
$queue = cl_create_command_queue($context, get_device(), $order);
$signal = create_signal([3, 67], 'complex64');

$event = cl_create_user_event($context);
$spectrum = Fft::fft($signal->to($queue)->compute());
cl_enqueue_barrier_with_wait_list($queue, [$event]);
print_exception(fn () => $spectrum->compute());
cl_set_user_event_status($event, CL_COMPLETE);
var_dump($spectrum->queue === $queue, $spectrum->toArray() === Fft::fft($signal)->toArray());

// Frees the queue and its plans while the transform may be running
$result = Fft::fft($signal->to($queue))->to(cl_get_default_queue())->compute();
unset($queue, $spectrum);
var_dump($result->toArray() === Fft::fft($signal)->toArray());
?>
--EXPECT--
OpenCL\OpenCLException: OpenCL\DeviceArray::compute(): CL_INVALID_OPERATION: an array cannot be computed or read behind a user event that is not set; call cl_set_user_event_status() first
bool(true)
bool(true)
bool(true)

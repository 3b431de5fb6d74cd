--TEST--
On NVIDIA's driver, large transfers of pageable memory are staged through pinned chunks, with the same results
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

skip_on_oclgrind('is not thread-safe, unlike the driver that it would imitate');
?>
--INI--
memory_limit=-1
--FILE--
<?php

use OpenCL\DeviceArray;
use OpenCL\HostArray;

require __DIR__ . '/faults.inc';

use_fault_icd(nvidia: true);
$context = cl_create_context(get_device());
$queue = cl_create_command_queue($context);
$random = new Random\Randomizer(new Random\Engine\Xoshiro256StarStar(1));
$classify_transfer = function ($action) {
    $before = get_driver_state()['calls'];
    $action();
    return get_driver_state()['calls'] - $before > 20 ? 'staged' : 'direct';
};

$size = (40 << 20) + 5;
$model = $random->getBytes($size);
echo 'the first: ', $classify_transfer(function () use (&$buffer, $context, $model) {
    $buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, data: $model);
}), "\n";
echo 'the next: ', $classify_transfer(function () use (&$buffer, $context, $model) {
    $buffer = cl_create_buffer($context, CL_MEM_READ_WRITE, data: $model);
}), "\n";
print_json(cl_get_mem_object_info($buffer, CL_MEM_FLAGS) === (CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR));

$mismatch_count = 0;
$out_of_order_queue = cl_create_command_queue($context, null, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
foreach ([8 << 20, (8 << 20) + 1, (18 << 20) - 1, 32 << 20, $size] as $iteration => $length) {
    $current_queue = $iteration % 2 === 0 ? $queue : $out_of_order_queue;
    $offset = $random->getInt(0, $size - $length);
    $bytes = $random->getBytes($length);
    $filled = cl_enqueue_fill_buffer($current_queue, $buffer, 'x', $offset, $length);
    $written = cl_enqueue_write_buffer($current_queue, $buffer, $bytes, $offset, wait_for: [$filled]);
    $model = substr_replace($model, $bytes, $offset, $length);

    $into = new HostArray($size + 2, 'uchar');
    $read = cl_enqueue_read_buffer($current_queue, $buffer, $into->subarray(1, $size), wait_for: [$written]);
    $mismatch_count += $into->toBytes() !== "\0$model\0";
}
$type = fn ($event) => cl_get_event_info($event, CL_EVENT_COMMAND_TYPE);
print_json([$mismatch_count, $type($written) === CL_COMMAND_WRITE_BUFFER, $type($read) === CL_COMMAND_READ_BUFFER]);

$host = HostArray::fromBytes($model, 'uchar');
print_json(DeviceArray::from($host, queue: $queue)->toHost()->toBytes() === $model);

$profiling_queue = cl_create_command_queue($context, null, CL_QUEUE_PROFILING_ENABLE);
$pinned = HostArray::pinned($context, $size, 'uchar');
echo 'profiled: ', $classify_transfer(fn () => $event = cl_enqueue_write_buffer($profiling_queue, $buffer, $host)), "\n";
echo 'pinned: ', $classify_transfer(fn () => cl_enqueue_read_buffer($queue, $buffer, $pinned)), "\n";

foreach (['clEnqueueWriteBuffer', 'clFlush'] as $name) {
    fail_next_call($name, CL_OUT_OF_RESOURCES);
    print_exception(fn () => cl_enqueue_write_buffer($queue, $buffer, $host));
}
cl_enqueue_read_buffer($queue, $buffer, $into = new HostArray($size, 'uchar'));
print_json($into->toBytes() === $model);
?>
--EXPECTF--
the first: direct
the next: staged
true
[0,true,true]
true
profiled: direct
pinned: direct
%scl_enqueue_write_buffer(): CL_OUT_OF_RESOURCES%s
%scl_enqueue_write_buffer(): CL_OUT_OF_RESOURCES%s
true

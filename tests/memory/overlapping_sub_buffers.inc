<?php

// Creates, uses and drops overlapping sub-buffers in random order. Returns the number of buffers that differ from the
// reference model, and adds the number of compared buffers to $checked_count.
function count_sub_buffer_mismatches($iteration_count, &$checked_count = 0)
{
    $random = new Random\Randomizer(new Random\Engine\Xoshiro256StarStar(1));
    $queue = cl_get_default_queue();
    $alignment = get_device_info('mem_base_addr_align') / 8;
    $program = build_program('kernel void raise(global int *a) { a[get_global_id(0)]++; }');
    $failure_count = 0;

    for ($iteration = 0; $iteration < $iteration_count; $iteration++) {
        $model = array_fill(0, $alignment, 0);
        $buffer = create_buffer($model, 'int');
        $sub_buffers = $events = [];
        for ($operation = 0; $operation < 12; $operation++) {
            $offset = $random->getInt(0, 3) * $alignment;
            $length = $random->getInt(1, 4 - $offset / $alignment) * $alignment / 4 - $random->getInt(0, 1);
            $sub_buffer = cl_create_sub_buffer($buffer, 0, $offset, 4 * $length);
            $sub_buffers[$random->getInt(0, 3)] = $sub_buffer;

            // A command in flight and its event may each keep a sub-buffer alive in the driver
            $kernel = cl_create_kernel($program, 'raise');
            cl_set_kernel_args($kernel, $sub_buffer);
            $events[$random->getInt(0, 2)] = cl_enqueue_nd_range_kernel($queue, $kernel, $length, 1);
            for ($i = 0; $i < $length; $i++) {
                $model[$offset / 4 + $i]++;
            }
            unset($kernel, $sub_buffer, $sub_buffers[$random->getInt(0, 5)]);
            if ($random->getInt(0, 3) === 0 && $sub_buffers !== []) {
                read_buffer(reset($sub_buffers), 'int');
            }
        }
        $failure_count += read_buffer($buffer, 'int') !== $model;
        $checked_count++;
    }
    return $failure_count;
}

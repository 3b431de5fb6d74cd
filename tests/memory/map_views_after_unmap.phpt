--TEST--
After an unmap, the array and every view of it throw
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$buffer = create_buffer([1, 2, 3], 'int');
$mapped = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ | CL_MAP_WRITE, 'int');
$view = $mapped->subarray(1);
$bytes = $view->view('uchar');

print_exception(function () use ($queue, $mapped) {
    foreach ($mapped as $value) {
        echo "$value\n";
        cl_enqueue_unmap_mem_object($queue, $mapped);
    }
});

// A new mapping, which may have the same address, does not revalidate the old views
$new_mapping = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ, 'int');
print_exception(fn () => $mapped[0]);
print_exception(fn () => $view[0] = 9);
print_exception(fn () => $bytes->toBytes());
print_exception(fn () => clone $view);
print_exception(fn () => cl_enqueue_write_buffer($queue, create_buffer([0, 0], 'int'), $view));
print_exception(fn () => cl_create_buffer($context, CL_MEM_READ_WRITE, data: $view));
print_exception(fn () => cl_enqueue_fill_buffer($queue, create_buffer([0, 0], 'int'), $view));
print_json($new_mapping);
?>
--EXPECT--
1
ValueError: The memory of this HostArray has been unmapped
ValueError: The memory of this HostArray has been unmapped
ValueError: The memory of this HostArray has been unmapped
ValueError: The memory of this HostArray has been unmapped
ValueError: The memory of this HostArray has been unmapped
ValueError: The memory of this HostArray has been unmapped
ValueError: The memory of this HostArray has been unmapped
ValueError: The memory of this HostArray has been unmapped
[1,2,3]

--TEST--
With CL_MEM_USE_HOST_PTR a buffer uses the memory of its array, and keeps the array alive
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$kernel = cl_create_kernel(build_program('kernel void twice(global int16 *a) { a[get_global_id(0)] *= 2; }'), 'twice');
$array = HostArray::from(range(1, 32), 'int');
$buffer = cl_create_buffer($context, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, data: $array);
cl_set_kernel_args($kernel, $buffer);
cl_enqueue_nd_range_kernel($queue, $kernel, 2);

// A device may operate on a copy, which the map synchronizes with the array
$mapped = cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ | CL_MAP_WRITE, 'int');
var_dump($array->toArray() === range(2, 64, 2));
$mapped[0] = 100;
var_dump($array[0]);
cl_enqueue_unmap_mem_object($queue, $mapped);
cl_finish($queue);

unset($array, $mapped);
$heap_fillers = array_map(fn () => (new HostArray(32, 'int'))->fill(-1), range(1, 20));
cl_enqueue_nd_range_kernel($queue, $kernel, 2);
var_dump(read_buffer($buffer, 'int') === [200, ...range(8, 128, 4)]);

echo "The array waits for a command on its buffer\n";
$array = new HostArray(32, 'int');
$buffer = cl_create_buffer($context, CL_MEM_USE_HOST_PTR, data: $array);
$start_event = cl_create_user_event($context);
cl_enqueue_fill_buffer($queue, $buffer, 'x', wait_for: [$start_event]);
print_exception(fn () => $array[0]);
?>
--EXPECTF--
bool(true)
int(100)
bool(true)
The array waits for a command on its buffer
OpenCL\OpenCLException: CL_INVALID_OPERATION: this would wait forever, %s

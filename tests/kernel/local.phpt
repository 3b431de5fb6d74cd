--TEST--
A local pointer takes a size in bytes
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

['reverse' => $kernel] = build_kernels('
    kernel void reverse(global int *numbers, local int *tile) {
        tile[get_local_id(0)] = numbers[get_global_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
        numbers[get_global_id(0)] = tile[get_local_size(0) - 1 - get_local_id(0)];
    }');
$numbers = create_buffer(range(1, 8), 'int');
cl_set_kernel_args($kernel, $numbers, 4 * HostArray::sizeOf('int'));
cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 8, 4);
print_json(read_buffer($numbers, 'int'));

echo "Half of the local memory, in repeated launches\n";
foreach (range(1, 3) as $iteration) {
    cl_set_kernel_args($kernel, tile: intdiv(get_device_info('local_mem_size'), 2));
    cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 8, 4);
}
print_json(read_buffer($numbers, 'int'));
?>
--EXPECT--
[4,3,2,1,8,7,6,5]
Half of the local memory, in repeated launches
[1,2,3,4,5,6,7,8]

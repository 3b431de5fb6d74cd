--TEST--
Running out of device memory throws, and leaves existing arrays intact
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';
require __DIR__ . '/../faults/faults.inc';

const LENGTH = 1 << 14;

function print_allocation_error($action)
{
    try {
        $action();
        echo "nothing was thrown\n";
    } catch (\OpenCL\OpenCLException $error) {
        echo preg_replace('/\d+/', 'N', strstr($error->getMessage(), 'CL_')), "\n";
    }
}

// The memory limit fits two arrays
use_fault_icd(memory: LENGTH * 4 * 5 / 2);
$a = DeviceArray::from(range(1, LENGTH), 'int');
$b = ($a + 1)->compute();
[$clone, $lazy] = [clone $a, $b + 1];
$kernel = cl_create_kernel(build_program('kernel void clear(global int *a) { *a = 0; }'), 'clear');
cl_set_kernel_args($kernel, $a);

print_allocation_error(fn () => $lazy->compute());
print_allocation_error(fn () => $a[0] = 0);
print_allocation_error(fn () => cl_enqueue_nd_range_kernel($a->queue, $kernel, 1));
print_allocation_error(fn () => DeviceArray::from(range(1, LENGTH), 'int'));
print_allocation_error(fn () => DeviceArray::concatenate([$a, $b])->compute());
print_allocation_error(fn () => DeviceArray::zeros(2 ** 48, 'long')->toHost());
print_json([$a->toArray() === range(1, LENGTH), $clone[0], $b[0]]);

echo "Garbage cycles and pooled buffers are reclaimed\n";
$cycle = new \stdClass();
$cycle->members = [$cycle, $b, $lazy];
unset($cycle, $b, $lazy);
print_json(($a + 1)->toArray() === range(2, LENGTH + 1));
print_json(cl_get_mem_object_info(cl_create_buffer(cl_get_default_context(), CL_MEM_READ_WRITE, LENGTH * 4), CL_MEM_SIZE));
?>
--EXPECT--
CL_MEM_OBJECT_ALLOCATION_FAILURE: out of device memory allocating N bytes; arrays use N of N
CL_MEM_OBJECT_ALLOCATION_FAILURE: out of device memory allocating N bytes; arrays use N of N
CL_MEM_OBJECT_ALLOCATION_FAILURE: out of device memory allocating N bytes; arrays use N of N
CL_MEM_OBJECT_ALLOCATION_FAILURE: out of device memory allocating N bytes; arrays use N of N
CL_MEM_OBJECT_ALLOCATION_FAILURE: out of device memory allocating N bytes; arrays use N of N
CL_INVALID_BUFFER_SIZE: an array of N bytes exceeds the device's maximum allocation size of N
[true,1,2]
Garbage cycles and pooled buffers are reclaimed
true
65536

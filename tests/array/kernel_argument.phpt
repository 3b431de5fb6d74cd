--TEST--
A DeviceArray kernel argument is copied first if the kernel may write to its shared buffer
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

$program = build_program('
    typedef int count;
    kernel void twice(global const int *in, global int *out) { out[get_global_id(0)] = 2 * in[get_global_id(0)]; }
    kernel void after(global const int *in, global int *out, global const int *b, global const int *c) {
        out[0] = 100;
        out[1] = in[0] + in[2] + b[0] + c[0];
    }
    kernel void others(constant int2 *pairs, global count *out, global uchar *mask) { *out = pairs[1].y; *mask = 7; }');
$queue = cl_get_default_queue();
$twice = cl_create_kernel($program, 'twice');
$launch = function ($kernel, $size, ...$arguments) use ($queue) {
    cl_set_kernel_args($kernel, ...$arguments);
    cl_enqueue_nd_range_kernel($queue, $kernel, $size);
};

$a = DeviceArray::from([[1, 2], [3, 4]], 'int');
$launch($twice, 4, $a->transpose(), $out = DeviceArray::zeros(4, 'int'));
print_json($out);
$launch($twice, 2, $a[1], $row = $a[0]);
print_json([$row, $a]);

echo "Each launch reads the array's current value\n";
$launch($twice, 4, $a, $a);
[$clone, $lazy] = [clone $a, $a + 1];
$a[0] = 0;
cl_enqueue_nd_range_kernel($queue, $twice, 4);
print_json([$a, $clone, $lazy]);

echo "An array passed twice is one buffer, even after copy-on-write\n";
$v = DeviceArray::from([1, 2, 3], 'int');
$launch(cl_create_kernel($program, 'after'), 1, $v, $v, $v + 1, DeviceArray::full(3, 1000, 'int'));
print_json($v);

echo "Vectors, typedefs and masks\n";
$launch(cl_create_kernel($program, 'others'), 1, $clone, $one = DeviceArray::zeros([], 'int'), $mask = DeviceArray::zeros(2, 'bool'));
print_json([$one, $mask, $mask->sum()]);

echo "The kernel keeps its argument alive, and accepts an empty array\n";
cl_set_kernel_args($twice, DeviceArray::from([21], 'int'), $buffer = create_buffer([0], 'int'));
DeviceArray::from([5], 'int');
cl_enqueue_nd_range_kernel($queue, $twice, 1);
$launch($twice, 0, DeviceArray::zeros(0, 'int'), DeviceArray::zeros(0, 'int'));
print_json(read_buffer($buffer, 'int'));

echo "Deferred behind a user event\n";
$start = cl_create_user_event(cl_get_default_context());
cl_set_kernel_args($twice, DeviceArray::from([1, 2], 'int'), $out = DeviceArray::zeros(2, 'int'));
cl_enqueue_nd_range_kernel($queue, $twice, 2, wait_for: [$start]);
cl_set_kernel_args($twice, null, null);
$later = $out + 1;
cl_set_user_event_status($start, CL_COMPLETE);
print_json($later);
?>
--EXPECT--
[2,6,4,8]
[[6,8],[[1,2],[3,4]]]
Each launch reads the array's current value
[[[0,0],[12,16]],[[2,4],[6,8]],[[3,5],[7,9]]]
An array passed twice is one buffer, even after copy-on-write
[100,1105,3]
Vectors, typedefs and masks
[8,[true,false],1]
The kernel keeps its argument alive, and accepts an empty array
[42]
Deferred behind a user event
[3,5]

--TEST--
Writes, operators and kernel launches collect garbage cycles that reference arrays
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

skip_on_oclgrind('is too slow for hundreds of MiB');
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../lifetime/garbage.inc';

$base = DeviceArray::full([ALLOCATION_SIZE / 16, 2, 2], 1, 'int')->compute();
$start = DeviceArray::from([[0], [1]], 'int') + DeviceArray::from([0, 1], 'int');
$kernel = cl_create_kernel(build_program('kernel void clear(global int *a) { *a = 0; }'), 'clear');

// Each closure allocates a new device buffer without calling a DeviceArray method
$allocators = [
    '[]=' => function () use ($base) {
        $array = clone $base;
        $array[0] = 2;
        return $array;
    },
    '+= on a variable' => function () use ($base, $start) {
        // A broadcast result stays lazy up to depth 1024
        for ($sum = $start, $depth = 1; $depth < 1023; $depth++) {
            $sum += 1;
        }
        $sum += $base;
        return $sum;
    },
    '+= on a property' => function () use ($base, $start) {
        for ($owner = (object) ['sum' => $start], $depth = 1; $depth < 1023; $depth++) {
            $owner->sum += 1;
        }
        $owner->sum += $base;
        return $owner;
    },
    'kernel argument' => function () use ($base, $kernel) {
        cl_set_kernel_args($kernel, $array = clone $base);
        cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1);
        return $array;
    },
];
foreach ($allocators as $name => $allocate) {
    echo "$name: ";
    check_garbage_collection($allocate);
}
?>
--EXPECT--
[]=: collected
+= on a variable: collected
+= on a property: collected
kernel argument: collected

--TEST--
The pool's size follows peak usage, and a loop over several sizes still stops allocating
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

skip_on_oclgrind('is too slow for hundreds of MiB');
if (get_device_info('global_mem_size') < 2 << 30) {
    die('skip 1/8 of device memory is less than the loop requires');
}
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../faults/faults.inc';

function allocate_sizes($sizes_in_mib)
{
    foreach ($sizes_in_mib as $size) {
        DeviceArray::zeros((int) ($size * (1 << 18)), 'float')->compute();
    }
    cl_finish(cl_get_default_queue());
}

use_fault_icd();

echo "Growing sizes, twice\n";
for ($iteration = 0; $iteration < 2; $iteration++) {
    allocate_sizes(range(1, 24, 0.5));
    print_json(get_driver_state()['bytes'] <= 64 << 20);
}

echo "A loop over 100 MiB, of which at most 29 are in use\n";
$sizes = [21, 23, 27, 29];
allocate_sizes([...$sizes, ...$sizes]);
fail_next_call('clCreateBuffer', CL_INVALID_VALUE);
allocate_sizes([...$sizes, ...$sizes]);
cl_create_buffer(cl_get_default_context(), CL_MEM_READ_WRITE, 1, null, $code);
echo $code === CL_INVALID_VALUE ? "no allocation\n" : "allocation\n";
?>
--EXPECT--
Growing sizes, twice
true
true
A loop over 100 MiB, of which at most 29 are in use
no allocation

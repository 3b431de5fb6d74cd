--TEST--
A failed allocation collects garbage cycles and retries once
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
skip_without('image_support', 'images');
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/faults.inc';

const SIZE = 1 << 17;

use_fault_icd(memory: SIZE * 3 / 2);
$context = cl_get_default_context();
$format = ['order' => CL_RGBA, 'data_type' => CL_UNORM_INT8];
$allocators = [
    'buffer' => fn () => cl_create_buffer($context, CL_MEM_READ_WRITE, SIZE),
    'image' => fn () => cl_create_image($context, CL_MEM_READ_WRITE, $format, ['width' => 256, 'height' => SIZE / 1024]),
    'pinned' => fn () => HostArray::pinned($context, SIZE, 'char'),
];
if (get_device_info('svm_capabilities')) {
    $allocators['shared'] = fn () => cl_svm_alloc($context, CL_MEM_READ_WRITE, SIZE, 'char');
}

foreach ($allocators as $name => $allocate) {
    $cycle = new stdClass();
    $cycle->members = [$cycle, $allocate()];
    try {
        $allocate();
        echo "A second $name allocation succeeded\n";
    } catch (OpenCL\OpenCLException $error) {
        $codes[$error->getCode() === CL_MEM_OBJECT_ALLOCATION_FAILURE ? 'out of memory' : $error->getMessage()] = true;
    }
    unset($cycle);
    $allocate();
}
print_json(array_keys($codes));
print_json(get_driver_state()['bytes']);
?>
--EXPECT--
["out of memory"]
0

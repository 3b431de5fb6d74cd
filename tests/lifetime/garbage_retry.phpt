--TEST--
An allocation that runs out of memory collects cycles and retries once
--EXTENSIONS--
opencl
posix
--SKIPIF--
<?php

require __DIR__ . '/garbage.inc';

if (get_device_info('type') !== CL_DEVICE_TYPE_CPU) {
    die("skip only a CPU driver's memory can be limited");
}
if (!is_readable('/proc/self/maps') || str_contains(file_get_contents('/proc/self/maps'), 'asan')) {
    die('skip the address space cannot be limited here');
}
?>
--FILE--
<?php

use OpenCL\OpenCLException;

require __DIR__ . '/garbage.inc';

$size = 128 << 20;
$allocate = fn () => cl_create_buffer(cl_get_default_context(), CL_MEM_READ_WRITE, $size);
gc_disable();
$garbage = create_garbage_cycle($allocate());

// Limit the address space so that a second buffer does not fit
preg_match('/^VmSize:\s*(\d+) kB/m', file_get_contents('/proc/self/status'), $match);
$limit = ($match[1] << 10) + $size / 2;
posix_setrlimit(POSIX_RLIMIT_AS, $limit, $limit);

$retained = $allocate();
print_json($garbage->get());

echo "With nothing to collect\n";
try {
    $allocate();
} catch (OpenCLException $error) {
    print_json(in_array($error->getCode(), [CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_OUT_OF_RESOURCES, CL_OUT_OF_HOST_MEMORY]));
}
print_json(read_buffer(create_buffer([1, 2], 'int'), 'int'));
?>
--EXPECT--
null
With nothing to collect
true
[1,2]

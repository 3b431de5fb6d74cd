--TEST--
On NVIDIA's driver, sub-buffers are reused, and released newest first with their parent buffer
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

skip_on_oclgrind('is not thread-safe, unlike the driver that it would imitate');
?>
--FILE--
<?php

require __DIR__ . '/faults.inc';
require __DIR__ . '/../memory/overlapping_sub_buffers.inc';

use_fault_icd(nvidia: true);
echo count_sub_buffer_mismatches(30), " mismatches\n";

$buffer = create_buffer(range(1, 100), 'int');
for ($i = 0; $i < 1000; $i++) {
    $sub_buffer = cl_create_sub_buffer($buffer, 0, 0, 40);
}
print_json([read_buffer($sub_buffer, 'int') === range(1, 10), get_driver_state()['mem']]);

for ($size = 1; $size <= 100; $size++) {
    cl_create_sub_buffer($buffer, 0, 0, $size);
}
cl_set_mem_object_destructor_callback($buffer, fn () => $GLOBALS['is_destroyed'] = true);
cl_enqueue_fill_buffer(cl_get_default_queue(), $sub_buffer, 'x');
unset($sub_buffer, $buffer);
cl_finish(cl_get_default_queue());
print_json(get_driver_state()['mem']);
while (!isset($is_destroyed)) {
    cl_dispatch_callbacks();
}
echo "the buffer was destroyed\n";
?>
--EXPECT--
0 mismatches
[true,3]
0
the buffer was destroyed

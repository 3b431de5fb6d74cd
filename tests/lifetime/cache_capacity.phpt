--TEST--
The program cache keeps the 128 most recently used programs
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../drivers/drivers.inc';

skip_without_oclgrind();
?>
--INI--
opencl.device=Oclgrind
--FILE--
<?php

require __DIR__ . '/../drivers/drivers.inc';
require __DIR__ . '/cache.inc';

// Oclgrind has by far the fastest compiler
add_oclgrind();

$get_timestamp = fn ($name) => get_build_time(comment: $name);
$first_times = array_map($get_timestamp, ['used again', 'not used again']);
$kernel = cl_create_kernel(build_program('kernel void put(global int *out) { *out = 7; }'), 'put');
wait_until_next_second();
for ($i = 0; $i < 128; $i++) {
    build_program("kernel void other_$i() {}");
    if ($i === 64) {
        $get_timestamp('used again');
    }
}
print_json([$get_timestamp('used again') === $first_times[0], $get_timestamp('not used again') === $first_times[1]]);

echo "A kernel survives the eviction of its program\n";
cl_set_kernel_args($kernel, $out = create_buffer([0], 'int'));
cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1);
print_json(read_buffer($out, 'int'));
?>
--EXPECT--
[true,false]
A kernel survives the eviction of its program
[7]

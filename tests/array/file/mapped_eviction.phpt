--TEST--
Copies beyond opencl.cache_size are evicted, unless a process maps them
--EXTENSIONS--
opencl
--INI--
opencl.cache_size=1M
--SKIPIF--
<?php

require __DIR__ . '/mapped.inc';

skip_without_mapping();
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/mapped.inc';

enter_directory_with_cache();
foreach (range(0, 5) as $i) {
    file_put_contents("$i.npy", create_npy(format_npy_header('|u1', '(300000,)'), str_repeat(chr($i), 300000)));
}
$map = fn ($i) => DeviceArray::fromNpy("$i.npy", mapped: true);

$arrays = array_map($map, range(0, 4));
print_json([count(list_copies()), count(list_mappings())]);

unset($arrays);
wait_until_unmapped();
print_json([$map(5)[0], count(list_copies())]);
?>
--EXPECT--
[5,5]
[5,3]

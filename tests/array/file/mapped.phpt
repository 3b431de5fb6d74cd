--TEST--
Mapped arrays use the pages of one copy, which neither a write nor a change of the file reaches
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/mapped.inc';

skip_without_mapping();
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/mapped.inc';

const LENGTH = 1 << 20;

enter_directory_with_cache();
$create_file = fn ($value) => DeviceArray::toSafetensors('model', [
    'odd' => DeviceArray::from([$value, 2, 3], 'uchar'),
    'large' => DeviceArray::from((new OpenCL\HostArray(LENGTH, 'int'))->fill($value)),
]);
$create_file(1);
$hash = md5_file('model');

$allocated_bytes = get_allocated_bytes();
$first = DeviceArray::persistent('model', fn () => DeviceArray::fromSafetensors('model', mapped: true));
$second = DeviceArray::fromSafetensors('model', mapped: true);
DeviceArray::forget('model');
echo 'allocated: ', get_allocated_bytes() - $allocated_bytes, ', copies: ', count(list_copies()), "\n";

echo "A write changes only its own page\n";
$second['large'][5] = 7;
print_json([$first['large']->sum() - LENGTH, $second['large']->sum() - LENGTH, md5_file('model') === $hash]);
foreach (list_mappings() as $mapping) {
    print_json([$mapping['inode'] === fileinode(list_copies()[0]), $mapping['resident'] >= 4096, $mapping['modified'] <= 64]);
}
print_json(DeviceArray::fromSafetensors('model', mapped: true)['large'][5]);

echo "The file is overwritten in place, replaced and truncated, and the copies are deleted\n";
$stream = fopen('model', 'r+');
for ($value = 10; $value < 13; $value++) {
    fseek($stream, -3, SEEK_END);
    fwrite($stream, chr($value));
    print_json(DeviceArray::fromSafetensors('model', mapped: true)['odd']);
}
$create_file(4);
$third = DeviceArray::fromSafetensors('model', mapped: true);
file_put_contents('model', '');
array_map('unlink', list_copies());
print_json([$first['odd'], $first['large']->sum() / LENGTH, $third['odd'], $third['large']->sum() / LENGTH]);

echo "A pending command outlives its array\n";
$pending = ($third['large'] + 1)->compute();
unset($first, $second, $third);
print_json($pending[-1]);
wait_until_unmapped();
print_json(list_mappings());
?>
--EXPECT--
allocated: 0, copies: 1
A write changes only its own page
[0,6,true]
[true,true,true]
[true,true,true]
1
The file is overwritten in place, replaced and truncated, and the copies are deleted
[10,2,3]
[11,2,3]
[12,2,3]
[[1,2,3],1,[4,2,3],4]
A pending command outlives its array
5
[]

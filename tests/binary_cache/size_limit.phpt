--TEST--
The binary cache evicts its least recently used files to stay within opencl.cache_size
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/binary_cache.inc';

skip_without_binary_cache();
?>
--FILE--
<?php

require __DIR__ . '/binary_cache.inc';

$directory = create_temporary_directory();
$used_entry = fill_cache($directory);
$unused_entry = fill_cache($directory, 'print_kernel_origin("uint");');
$abandoned_file = "$directory/" . str_repeat('0', 64) . '.clbin.1234';
file_put_contents($abandoned_file, 'of a killed writer');
file_put_contents("$directory/unrelated", str_repeat('x', 1 << 20));
foreach ([$abandoned_file, "$directory/unrelated", $used_entry, $unused_entry] as $index => $path) {
    touch($path, time() - 100 + $index);
}
run_with_cache($directory);

// Room for two entries, but not for three
$limit = intdiv(filesize($used_entry) * 5, 2) + 4096;
fill_cache($directory, "ini_set('opencl.cache_size', $limit); print_kernel_origin('short');");
print_json(array_map('file_exists', [$used_entry, $unused_entry, $abandoned_file, "$directory/unrelated"]));
var_dump(array_sum(array_map('filesize', list_entries($directory))) <= $limit);

echo "An entry above the limit\n";
$entries = glob("$directory/*");
run_with_cache($directory, 'ini_set("opencl.cache_size", "100"); print_kernel_origin("long");');
var_dump(glob("$directory/*") === $entries);
?>
--EXPECT--
3,6 loaded
[true,false,false,true]
bool(true)
An entry above the limit
3,6 compiled
bool(true)

--TEST--
open_basedir applies to every path, including symbolic links
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

$directory = enter_temporary_directory();
mkdir('inside');
$array = DeviceArray::from([1], 'int');
$array->toNpy('outside.npy');
symlink('../outside.npy', 'inside/link');
symlink('../new.npy', 'inside/dangling');
$before = shell_exec('ls -Ai');
ini_set('open_basedir', "$directory/inside/");

$array->toNpy('inside/a.npy');
print_json(DeviceArray::fromNpy('inside/a.npy'));
foreach (['outside.npy', 'inside/link'] as $path) {
    print_exception(fn () => @DeviceArray::fromNpy($path));
}
print_exception(fn () => @DeviceArray::fromFile('inside/../outside.npy', 'char', 1));
foreach (['outside.npy', 'inside/link', 'inside/dangling', 'compress.zlib://new.npy'] as $path) {
    print_exception(fn () => @$array->toNpy($path));
}
print_json(shell_exec('ls -Ai') === $before);
?>
--EXPECT--
[1]
RuntimeException: Cannot load "outside.npy": Operation not permitted
RuntimeException: Cannot load "inside/link": Operation not permitted
RuntimeException: Cannot load "inside/../outside.npy": Operation not permitted
RuntimeException: Cannot save "outside.npy": Operation not permitted
RuntimeException: Cannot save "inside/link": Operation not permitted
RuntimeException: Cannot save "inside/dangling": Operation not permitted
RuntimeException: Cannot save "compress.zlib://new.npy": Operation not permitted
true

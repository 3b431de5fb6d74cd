--TEST--
toNpy() keeps the mode of a file that it replaces, and follows symbolic links
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

enter_temporary_directory();
mkdir('data');
umask(027);
symlink('data/a.npy', 'link');
symlink('../link', 'data/link');

DeviceArray::from([1], 'int')->toNpy('data/link');
printf("%o %d\n", fileperms('data/a.npy'), filesize('data/a.npy'));
chmod('data/a.npy', 0604);
DeviceArray::from([2, 3], 'int')->toNpy('link');
printf("%o %d\n", fileperms('data/a.npy'), filesize('data/a.npy'));

print_json([is_link('link'), is_link('data/link'), DeviceArray::fromNpy('data/a.npy')]);
print_directory('data');
?>
--EXPECT--
100640 132
100604 136
[true,true,[2,3]]
["a.npy","link"]

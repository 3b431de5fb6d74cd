--TEST--
Files of the first release still load, and so do headers from other writers
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

enter_temporary_directory();

// Never change these bytes: released versions have written such files
$released = "\x93NUMPY\x01\x00\x76\x00{'descr': '<i2', 'fortran_order': False, 'shape': (2, 2), }"
    . str_repeat(' ', 58) . "\n\x01\x00\x02\x00\x03\x00\xfc\xff";
DeviceArray::from([[1, 2], [3, -4]], 'short')->toNpy('a.npy');
print_json(file_get_contents('a.npy') === $released);

$files = [
    $released,
    "$released and more",
    create_npy('{"shape":(1,2),"descr":"=u1","fortran_order":False}', 'ab'),
    create_npy(" {\n\t'descr' : 'u1' ,\r\n'fortran_order' : False , 'shape' : ( 2L , 1L , ) , } \n", 'ab'),
];
foreach ($files as $contents) {
    file_put_contents('a.npy', $contents);
    print_array(DeviceArray::fromNpy('a.npy'));
}
?>
--EXPECT--
true
short [2,2] [[1,2],[3,-4]]
short [2,2] [[1,2],[3,-4]]
uchar [1,2] [[97,98]]
uchar [2,1] [[97],[98]]

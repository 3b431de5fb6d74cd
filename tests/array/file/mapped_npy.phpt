--TEST--
A mapped .npy file gives the same array as a loaded one, and a file that cannot be mapped is loaded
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

enter_directory_with_cache();
$files = [
    'big-endian' => create_npy(format_npy_header('>i2', '(3,)'), pack('n*', 1, 2, 3)),
    'fortran' => create_npy("{'descr': '|u1', 'fortran_order': True, 'shape': (2, 3)}", "\1\2\3\4\5\6"),
    'bool' => create_npy(format_npy_header('|b1', '(3,)'), "\0\1\xff"),
    'empty' => create_npy(format_npy_header('<f4', '(0, 2)')),
    'scalar' => create_npy(format_npy_header('<f4', '()'), pack('g', 1.5)),
];
foreach ($files as $name => $contents) {
    file_put_contents($name, $contents);
    $arrays[$name] = DeviceArray::fromNpy($name, mapped: true);
}
print_json([count(list_mappings()), get_allocated_bytes()]);
print_named_arrays($arrays);
print_json($arrays['bool']->toHost());

file_put_contents('truncated', substr($files['big-endian'], 0, -1));
print_exception(fn () => DeviceArray::fromNpy('truncated', mapped: true));

// A copy of the wrong size is replaced
unset($arrays);
wait_until_unmapped();
array_map(fn ($path) => file_put_contents($path, 'damaged'), list_copies());
print_array(DeviceArray::fromNpy('big-endian', mapped: true));
wait_until_unmapped();

$loaded = [DeviceArray::fromNpy('php://filter/read=dechunk/resource=big-endian', mapped: true)];
chmod('cache', 0777);
$loaded[] = DeviceArray::fromNpy('big-endian', mapped: true);
ini_set('opencl.cache_dir', '0');
$loaded[] = DeviceArray::fromNpy('big-endian', mapped: true);
print_json([$loaded, list_mappings()]);
?>
--EXPECT--
[5,0]
"big-endian": short [3] [1,2,3]
"fortran": uchar [2,3] [[1,3,5],[2,4,6]]
"bool": bool [3] [false,true,true]
"empty": float [0,2] []
"scalar": float [] 1.5
[0,1,1]
UnexpectedValueException: Cannot load "truncated": it is truncated: the shape [3] of short needs 6 bytes, but it contains 5
short [3] [1,2,3]
[[[1,2,3],[1,2,3],[1,2,3]],[]]

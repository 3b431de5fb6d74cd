--TEST--
The safetensors library reads what toSafetensors() writes, and a round trip keeps names and order
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/file.inc';

skip_without_numpy();
skip_without('double_fp_config', 'double');
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

enter_temporary_directory();
$types = ['bool', 'char', 'uchar', 'short', 'ushort', 'int', 'uint', 'long', 'ulong', 'half', 'bfloat16', 'float', 'double'];
$arrays = array_combine($types, array_map(fn ($type) => DeviceArray::from([1, 0, 1], $type), $types));
$matrix = DeviceArray::from([[1, 2, 3], [4, 5, 6]], 'float');
$arrays += [
    'lazy' => $matrix->transpose() * 0.5,
    'row' => $matrix->slice(1),
    'same' => $matrix,
    'same again' => $matrix,
    'empty' => DeviceArray::zeros([0, 2], 'int'),
    "\0é/\"\\" => $matrix->slice(0, 1)->slice(2, axis: 1)->reshape([]),
    5 => $arrays['uchar'],
];
DeviceArray::toSafetensors('model.safetensors', $arrays);
DeviceArray::toSafetensors('list.safetensors', [$matrix, $arrays['uchar']]);
DeviceArray::toSafetensors('none.safetensors', []);

echo run_numpy(<<<'PYTHON'
    import ml_dtypes, safetensors.numpy
    for path in 'model.safetensors', 'list.safetensors', 'none.safetensors':
        print(path)
        for name, array in sorted(safetensors.numpy.load_file(path).items()):
            print(ascii(name), array.dtype, array.shape, array.tolist())
    PYTHON);

$describe = fn ($array) => [$array->type, $array->shape, $array->toArray()];
print_json(array_map($describe, DeviceArray::fromSafetensors('model.safetensors')) === array_map($describe, $arrays));
print_json(DeviceArray::fromSafetensors('list.safetensors'));

// Readers that map the file need each array at a multiple of its element size
$bytes = file_get_contents('model.safetensors');
$header_size = unpack('P', $bytes)[1];
foreach (json_decode(substr($bytes, 8, $header_size), true) as $name => $entry) {
    if ((8 + $header_size + $entry['data_offsets'][0]) % max(1, (int) ltrim($entry['dtype'], 'A..Z') / 8) !== 0) {
        echo "$name is not aligned\n";
    }
}
?>
--EXPECT--
model.safetensors
'\x00\xe9/"\\' float32 () 3.0
'5' uint8 (3,) [1, 0, 1]
'bfloat16' bfloat16 (3,) [1.0, 0.0, 1.0]
'bool' bool (3,) [True, False, True]
'char' int8 (3,) [1, 0, 1]
'double' float64 (3,) [1.0, 0.0, 1.0]
'empty' int32 (0, 2) []
'float' float32 (3,) [1.0, 0.0, 1.0]
'half' float16 (3,) [1.0, 0.0, 1.0]
'int' int32 (3,) [1, 0, 1]
'lazy' float32 (3, 2) [[0.5, 2.0], [1.0, 2.5], [1.5, 3.0]]
'long' int64 (3,) [1, 0, 1]
'row' float32 (1, 3) [[4.0, 5.0, 6.0]]
'same' float32 (2, 3) [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]
'same again' float32 (2, 3) [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]
'short' int16 (3,) [1, 0, 1]
'uchar' uint8 (3,) [1, 0, 1]
'uint' uint32 (3,) [1, 0, 1]
'ulong' uint64 (3,) [1, 0, 1]
'ushort' uint16 (3,) [1, 0, 1]
list.safetensors
'0' float32 (2, 3) [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]
'1' uint8 (3,) [1, 0, 1]
none.safetensors
true
[[[1.0,2.0,3.0],[4.0,5.0,6.0]],[1,0,1]]

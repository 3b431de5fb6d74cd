--TEST--
fromNpz() reads what savez() and savez_compressed() write
--EXTENSIONS--
opencl
zip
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
$expected = json_decode(run_numpy(<<<'PYTHON'
    numbers = np.arange(24).reshape(2, 3, 4)
    arrays = {code: (numbers * 5 - 50 * (code[0] in 'if')).astype(code)
              for code in 'u8 b1 i1 u1 i2 u2 i4 u4 i8 f2 f4 f8 >i4'.split()}
    arrays.update({'fortran': np.asfortranarray(numbers), 'scalar': 1.5, 'empty': np.zeros((2, 0), 'i2'),
                   'é/#.npy': np.ones(2, 'u1'), '7': [1, 2], 'chunks': np.arange(300001, dtype='i4')})
    np.savez('stored#1.npz', **arrays)
    np.savez_compressed('compressed.npz', **arrays)
    np.savez('positional.npz', np.arange(2, dtype='i1'), np.ones((1, 1), 'f4'))
    np.savez('none.npz')
    print(json.dumps({name: [np.shape(array), np.asarray(array).tolist()] for name, array in arrays.items()}))
    PYTHON), true, flags: JSON_THROW_ON_ERROR);

foreach (['stored#1.npz', 'file://' . realpath('compressed.npz')] as $path) {
    $arrays = DeviceArray::fromNpz($path);
    print_json(array_map(fn ($array) => [$array->shape, $array->toArray()], $arrays) === $expected);
}
echo implode(' ', array_column($arrays, 'type')), "\n";
print_named_arrays(DeviceArray::fromNpz('positional.npz'));
print_json(DeviceArray::fromNpz('none.npz'));
?>
--EXPECT--
true
true
ulong bool char uchar short ushort int uint long half float double int long double short uchar long int
"arr_0": char [2] [0,1]
"arr_1": float [1,1] [[1.0]]
[]

--TEST--
fromSafetensors() reads each type that the safetensors library writes, with and without mapping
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

ini_set('opencl.cache_dir', enter_temporary_directory() . '/cache');
$expected = json_decode(run_numpy(<<<'PYTHON'
    import ml_dtypes, safetensors.numpy
    numbers = np.arange(24).reshape(2, 3, 4)
    arrays = {code: (numbers * 5 - 50 * (code[0] in 'if')).astype(code)
              for code in 'b1 i1 u1 i2 u2 i4 u4 i8 u8 f2 f4 f8'.split()}
    arrays.update({'bf16': np.array([-0.1, 3e38], ml_dtypes.bfloat16), 'scalar': np.array(1.5, 'f4'),
                   'empty': np.zeros((2, 0, 3), 'i2'), 'é/"\\.0': np.ones((1,) * 8, 'u1'), '7': np.arange(3, dtype='u1'),
                   'chunks': np.arange(300001, dtype='i4')})
    safetensors.numpy.save_file(arrays, 'model.safetensors', metadata={'format': 'np'})
    safetensors.numpy.save_file({}, 'none.safetensors')
    print(json.dumps({name: [array.shape, array.tolist()] for name, array in arrays.items()}))
    PYTHON), true, flags: JSON_THROW_ON_ERROR);
ksort($expected);

file_put_contents('model.gz', gzencode(file_get_contents('model.safetensors'), 1));
foreach (['model.safetensors', 'compress.zlib://model.gz'] as $path) {
    foreach ([false, true] as $is_mapped) {
        $arrays = DeviceArray::fromSafetensors($path, mapped: $is_mapped);
        ksort($arrays);
        print_json(array_map(fn ($array) => [$array->shape, $array->toArray()], $arrays) === $expected);
    }
}
foreach ($arrays as $name => $array) {
    echo "$name: $array->type\n";
}
print_json([DeviceArray::fromSafetensors('none.safetensors'), DeviceArray::fromSafetensors('none.safetensors', null, true)]);
?>
--EXPECT--
true
true
true
true
7: uchar
b1: bool
bf16: bfloat16
chunks: int
empty: short
f2: half
f4: float
f8: double
i1: char
i2: short
i4: int
i8: long
scalar: float
u1: uchar
u2: ushort
u4: uint
u8: ulong
é/"\.0: uchar
[[],[]]

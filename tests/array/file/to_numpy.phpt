--TEST--
NumPy reads what toNpy() writes, and would have written the same bytes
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
$types = ['bool', 'char', 'uchar', 'short', 'ushort', 'int', 'uint', 'long', 'ulong', 'half', 'float', 'double'];
$matrix = DeviceArray::from([[1, 2, 3], [4, 5, 6]], 'int');
$arrays = [
    ...array_map(fn ($type) => DeviceArray::from([0, 1], $type), $types),
    $matrix->transpose(),
    $matrix[1],
    $matrix[1]->slice(2)->reshape([]),
    DeviceArray::zeros([2, 0], 'float'),
];
foreach ($arrays as $i => $array) {
    $array->toNpy(sprintf('%02d.npy', $i));
}
echo run_numpy(<<<'PYTHON'
    import glob, io
    for name in sorted(glob.glob('*.npy')):
        array, again = np.load(name), io.BytesIO()
        np.save(again, array)
        print(array.dtype, array.shape, array.tolist(), again.getvalue() == open(name, 'rb').read())
    PYTHON);
?>
--EXPECT--
bool (2,) [False, True] True
int8 (2,) [0, 1] True
uint8 (2,) [0, 1] True
int16 (2,) [0, 1] True
uint16 (2,) [0, 1] True
int32 (2,) [0, 1] True
uint32 (2,) [0, 1] True
int64 (2,) [0, 1] True
uint64 (2,) [0, 1] True
float16 (2,) [0.0, 1.0] True
float32 (2,) [0.0, 1.0] True
float64 (2,) [0.0, 1.0] True
int32 (3, 2) [[1, 4], [2, 5], [3, 6]] True
int32 (3,) [4, 5, 6] True
int32 () 6 True
float32 (2, 0) [[], []] True

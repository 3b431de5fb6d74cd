--TEST--
fromNpy() reads what NumPy writes: each type, byte order, layout and format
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
$expected = json_decode(run_numpy(<<<'PYTHON'
    numbers = np.arange(24).reshape(2, 3, 4)
    arrays = {order + code: (numbers * 5 - 50 * (code[0] in 'if')).astype(order + code)
              for code in 'b1 i1 u1 i2 u2 i4 u4 i8 u8 f2 f4 f8'.split() for order in '<>'}
    arrays.update(fortran=np.asfortranarray(numbers.astype('>f4')), scalar=np.array(1.5, 'f4'),
                  empty=np.zeros((2, 0, 3), 'i2'), vector=np.array([-0.1, 65504], 'f2'),
                  deep=np.ones((1,) * 8, 'u1'), odd_bools=np.array([0, 1, 2, 255], 'u1').view('?'))
    for name, array in arrays.items():
        for major in 1, 2, 3:
            with open(f'{name}{major}.npy', 'wb') as file:
                np.lib.format.write_array(file, array, (major, 0))
    print(json.dumps({name: [array.shape, array.tolist()] for name, array in arrays.items()}))
    PYTHON), true, flags: JSON_THROW_ON_ERROR);

foreach ($expected as $name => $contents) {
    foreach ([1, 2, 3] as $major) {
        $array = DeviceArray::fromNpy("$name$major.npy");
        $types[$array->type][$name] = $name;
        if ([$array->shape, $array->toArray()] !== $contents) {
            echo "$name$major is wrong\n";
        }
    }
}
foreach ($types as $type => $names) {
    echo "$type: ", implode(' ', $names), "\n";
}
print_json(DeviceArray::fromNpy('odd_bools1.npy')->toHost());
?>
--EXPECT--
bool: <b1 >b1 odd_bools
char: <i1 >i1
uchar: <u1 >u1 deep
short: <i2 >i2 empty
ushort: <u2 >u2
int: <i4 >i4
uint: <u4 >u4
long: <i8 >i8
ulong: <u8 >u8
half: <f2 >f2 vector
float: <f4 >f4 fortran scalar
double: <f8 >f8
[0,1,1,1]

--TEST--
fromNpy() reports the dtypes and formats that NumPy saves and DeviceArray does not support
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/file.inc';

skip_without_numpy();
?>
--FILE--
<?php

require __DIR__ . '/file.inc';

enter_temporary_directory();
echo run_numpy(<<<'PYTHON'
    np.save('objects', np.array([{}, None]))
    np.save('complex', np.ones(2, 'clongdouble'))
    np.save('strings', np.array(['a', 'bc']))
    np.save('dates', np.zeros(2, 'M8[s]'))
    np.save('fields', np.zeros(2, [('x', 'f4'), ('y', 'i2')]))
    np.save('void', np.zeros(2, 'V4'))
    np.save('deep', np.zeros((1,) * 9))
    np.savez('archive', a=np.zeros(2))
    PYTHON);
foreach (glob('*') as $name) {
    print_exception(fn () => OpenCL\DeviceArray::fromNpy($name));
}
?>
--EXPECT--
UnexpectedValueException: Cannot load "archive.npz": it is a ZIP archive; load a .npz file with fromNpz()
UnexpectedValueException: Cannot load "complex.npy": its element type is not supported by DeviceArray
UnexpectedValueException: Cannot load "dates.npy": it contains dates or durations
UnexpectedValueException: Cannot load "deep.npy": it has more than 8 dimensions
UnexpectedValueException: Cannot load "fields.npy": it is a structured array; save each field separately
UnexpectedValueException: Cannot load "objects.npy": it is an object array, which contains pickled Python values
UnexpectedValueException: Cannot load "strings.npy": it contains strings
UnexpectedValueException: Cannot load "void.npy": its element type is not supported by DeviceArray

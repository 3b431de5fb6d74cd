--TEST--
fromNpy() reads every character code and type name as NumPy does
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/file.inc';

skip_without_numpy();
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

enter_temporary_directory();
$canonical_names = json_decode(run_numpy(<<<'PYTHON'
    import string, warnings
    warnings.simplefilter('ignore')
    names = {}
    for name in [*np.sctypeDict, *string.ascii_letters, '?']:
        for prefix in ['', '<', '>', '=', '|']:
            try:
                dtype = np.dtype(f'{prefix}{name}')
            except TypeError:
                continue
            if dtype.kind in 'biuf' and dtype.itemsize <= 8 and dtype.char != 'g':
                names[f'{prefix}{name}'] = dtype.str
    print(json.dumps(names))
    PYTHON), true);
print_json(count($canonical_names) > 100);

// Only NumPy 2 has the first two names, and only NumPy 1 has the others
$canonical_names += ['n' => '<i8', '>N' => '>u8', 'float_' => '<f8', 'bool8' => '|b1', 'int0' => '<i8', 'uint0' => '<u8'];

function load_element($descr)
{
    file_put_contents('a.npy', create_npy(format_npy_header($descr, '(1,)'), "\1\2\3\4\5\6\7\x08"));
    $array = DeviceArray::fromNpy('a.npy');
    return [$array->type, $array->toHost()->toBytes()];
}

foreach ($canonical_names as $name => $canonical_name) {
    if (str_ends_with($canonical_name, 'f8') && !get_device_info('double_fp_config')) {
        continue;
    }
    if (load_element($name) !== load_element($canonical_name)) {
        echo "$name differs from $canonical_name\n";
    }
}
foreach (['float128', 'int3', 'd8', '<', 'complex256'] as $name) {
    print_exception(fn () => load_element($name));
}
?>
--EXPECT--
true
UnexpectedValueException: Cannot load "a.npy": its element type is not supported by DeviceArray
UnexpectedValueException: Cannot load "a.npy": its element type is not supported by DeviceArray
UnexpectedValueException: Cannot load "a.npy": its element type is not supported by DeviceArray
UnexpectedValueException: Cannot load "a.npy": its element type is not supported by DeviceArray
UnexpectedValueException: Cannot load "a.npy": its element type is not supported by DeviceArray

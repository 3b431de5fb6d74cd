--TEST--
fromNpz() names the fault of a malformed archive, and checks all headers before it allocates anything
--EXTENSIONS--
opencl
zip
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

enter_temporary_directory();
$valid = create_npy(format_npy_header('|u1', '(4,)'), 'abcd');
$load = function ($contents) {
    file_put_contents('file', $contents);
    print_exception(fn () => @DeviceArray::fromNpz('file'));
};

$load('');
$load($valid);
$load(substr(create_zip(['a.npy' => $valid]), 0, -30));
$load(create_zip(['a.npy' => $valid, 'notes.txt' => 'some words']));
$load(create_zip(['a.npy' => $valid, 'labels.npy' => create_npy(format_npy_header('<U1', '(1,)'), 'abcd')]));
$load(create_zip(['a.npy' => $valid, 'b.npy' => create_npy(format_npy_header('<f4', '(1000000000,)'), 'abcd')]));
$load(create_zip(['a.npy' => $valid, 'a' => $valid]));
$load(create_zip(['a.npy' => $valid], configure: fn ($zip) => $zip->setEncryptionIndex(0, ZipArchive::EM_AES_128, 'key')));
print_exception(fn () => DeviceArray::fromNpz('missing'));
print_exception(fn () => DeviceArray::fromNpz('compress.zlib://file'));
print_exception(fn () => DeviceArray::fromNpy('file'));
print_json(get_allocated_bytes());

$load(str_replace('abcd', 'abce', create_zip(['a.npy' => $valid], ZipArchive::CM_STORE)));

ini_set('open_basedir', getcwd());
print_exception(fn () => @DeviceArray::fromNpz(__FILE__));
?>
--EXPECTF--
UnexpectedValueException: Cannot load "file": it is not a .npz file, or it is truncated
UnexpectedValueException: Cannot load "file": it is not a .npz file, or it is truncated
UnexpectedValueException: Cannot load "file": it is not a .npz file, or it is truncated
UnexpectedValueException: Cannot load "notes.txt" from "file": it is not a .npy file
UnexpectedValueException: Cannot load "labels" from "file": it contains strings
UnexpectedValueException: Cannot load "b" from "file": it is truncated: the shape [1000000000] of float needs 4000000000 bytes, but it contains 4
UnexpectedValueException: Cannot load "a" from "file": the file has two arrays of that name
UnexpectedValueException: Cannot load "a" from "file": it is corrupt, encrypted, or compressed with an unsupported method
RuntimeException: Cannot load "missing": No such file or directory
RuntimeException: Cannot load "compress.zlib://file": the zip extension opens only local files
UnexpectedValueException: Cannot load "file": it is a ZIP archive; load a .npz file with fromNpz()
0
UnexpectedValueException: Cannot load "a" from "file": its compressed data is corrupt or truncated
RuntimeException: Cannot load "%s": Operation not permitted

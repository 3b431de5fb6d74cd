--TEST--
A corrupt or truncated gzip file throws, even if the corruption follows the requested elements
--EXTENSIONS--
opencl
zlib
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

enter_temporary_directory();
mt_srand(1);
$loaders = [
    fn () => DeviceArray::fromNpy('compress.zlib://a.gz'),
    fn () => DeviceArray::fromFile('compress.zlib://a.gz', 'uchar', 1),
];

// Lengths below and above the size of one read
foreach ([0, 10, 300_000] as $length) {
    $contents = create_npy(format_npy_header('|u1', "($length,)"), substr(str_repeat(implode(range(0, 999)), 120), 0, $length));
    $original = gzencode($contents);
    $files = array_map(fn ($count) => substr($original, 0, -$count), range(1, 12));
    for ($trial = 0; $trial < 50; $trial++) {
        $index = mt_rand(10, strlen($original) - 1);
        $files[] = substr_replace($original, chr(ord($original[$index]) ^ 1 << mt_rand(0, 7)), $index, 1);
    }

    $undetected = [];
    foreach (array_filter($files, fn ($bytes) => @gzdecode($bytes) !== $contents) as $file_index => $bytes) {
        file_put_contents('a.gz', $bytes);
        foreach ($loaders as $loader_index => $load) {
            try {
                $load();
                $undetected[] = [$file_index, $loader_index];
            } catch (UnexpectedValueException) {
                continue;
            }
        }
    }
    file_put_contents('a.gz', $original);
    print_json([$undetected, $loaders[0]()->shape, $loaders[1]()]);
}

file_put_contents('a.gz', substr_replace($original, 'CRC!', -8, 4));
print_exception($loaders[0]);
?>
--EXPECT--
[[],[0],[147]]
[[],[10],[147]]
[[],[300000],[147]]
UnexpectedValueException: Cannot load "compress.zlib://a.gz": its compressed data is corrupt or truncated

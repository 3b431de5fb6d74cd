--TEST--
A randomly mutated .npz file is either rejected, or gives the original elements
--EXTENSIONS--
opencl
zip
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

enter_temporary_directory();
$random = new Random\Randomizer(new Random\Engine\Mt19937((int) getenv('OPENCL_RANDOM_SEED')));
$members = [
    'a.npy' => create_npy(format_npy_header('|u1', '(2, 2)'), "\1\2\3\4"),
    'b.npy' => create_npy(format_npy_header('>i2', '(1,)'), "\0\5"),
];
$archives = [create_zip($members), create_zip($members, ZipArchive::CM_STORE)];
$stream = fopen('file', 'w');
$outcomes = [];
for ($i = (int) (getenv('OPENCL_RANDOM_CALLS') ?: 5000); $i > 0; $i--) {
    $file = mutate_string($archives[$i % 2], $random, ["\0", "\1", "\x08", "\xff", "\xff\xff\xff\xff", "PK\3\4"]);
    rewind($stream);
    ftruncate($stream, fwrite($stream, $file));
    try {
        // No checksum covers the names
        $values = json_encode(array_values(@DeviceArray::fromNpz('file')));
        $outcomes[$values === '[[[1,2],[3,4]],[5]]' ? 'read' : "misread $values " . bin2hex($file)] = true;
    } catch (UnexpectedValueException) {
        $outcomes['rejected'] = true;
    }
}
ksort($outcomes);
print_json(array_keys($outcomes));
?>
--EXPECT--
["read","rejected"]

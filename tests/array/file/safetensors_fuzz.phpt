--TEST--
A randomly mutated safetensors file is either rejected, or read as a separate parser reads it
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

const TOKENS = [
    '"', '[', ']', '{', '}', ',', ':', ' ', "\0", "\xff", '\\', '-', '.5', 'e1', '0', '1', '2', '8', '[]', '1,1,1,', 'null',
    '4294967296', '9223372036854775807', '18446744073709551616', '"shape":[],', '"__metadata__"', '"dtype":"U8",',
];
const TYPES = [
    'U8' => ['uchar', 1], 'I8' => ['char', 1], 'U16' => ['ushort', 2], 'I16' => ['short', 2], 'F16' => ['half', 2],
    'BF16' => ['bfloat16', 2], 'U32' => ['uint', 4], 'I32' => ['int', 4], 'F32' => ['float', 4],
];

// Returns each array's type, shape and bytes, or null if the file is not valid
function parse_reference($file)
{
    $header_size = strlen($file) >= 8 ? unpack('P', $file)[1] : -1;
    $text = substr($file, 8, max($header_size, 0));
    $entries = strlen($text) === $header_size && is_object(json_decode($text)) ? json_decode($text, true) : null;
    if ($entries === null) {
        return null;
    }
    unset($entries['__metadata__']);
    $data = substr($file, 8 + $header_size);
    $is_sizes = fn ($list) => is_array($list) && array_is_list($list)
        && $list === array_filter($list, fn ($size) => is_int($size) && $size >= 0);
    [$arrays, $ranges] = [[], []];
    foreach ($entries as $name => $entry) {
        [$shape, $range, $dtype] = [$entry['shape'] ?? null, $entry['data_offsets'] ?? null, $entry['dtype'] ?? null];
        [$type, $element_size] = is_string($dtype) ? TYPES[$dtype] ?? null : null;
        if ($type === null || !$is_sizes($shape) || count($shape) > 8 || !$is_sizes($range) || count($range) !== 2) {
            return null;
        }
        $size = array_product($shape) * $element_size;
        if ($range[1] - $range[0] !== $size || array_product(array_filter($shape)) > 2 ** 48) {
            return null;
        }
        $arrays[$name] = [$type, $shape, substr($data, $range[0], $size)];
        $ranges[] = $range;
    }
    sort($ranges);
    return [0, ...array_column($ranges, 1)] === [...array_column($ranges, 0), strlen($data)] ? $arrays : null;
}

enter_temporary_directory();
$random = new Random\Randomizer(new Random\Engine\Mt19937((int) getenv('OPENCL_RANDOM_SEED')));
$header = json_encode([
    'b' => describe_tensor('I16', [2, 1], 8, 12),
    '__metadata__' => ['format' => 'pt'],
    'a' => describe_tensor('F32', [2], 0, 8),
    '1' => describe_tensor('U8', [0, 2], 8, 8),
]);
$stream = fopen('file', 'w');
$outcomes = [];
for ($i = (int) (getenv('OPENCL_RANDOM_CALLS') ?: 20000); $i > 0; $i--) {
    $text = $header;
    for ($changes = $random->getInt(1, 2); $changes > 0; $changes--) {
        $text = mutate_string($text, $random, TOKENS);
    }
    $file = create_safetensors($text, 'abcdefghijkl');
    $file = $i % 10 === 0 ? mutate_string($file, $random, TOKENS) : $file;
    rewind($stream);
    ftruncate($stream, fwrite($stream, $file));
    try {
        $arrays = DeviceArray::fromSafetensors('file');
        $actual = array_map(fn ($array) => [$array->type, $array->shape, $array->toHost()->toBytes()], $arrays);
    } catch (UnexpectedValueException) {
        $actual = null;
    }
    $outcomes[$actual !== parse_reference($file) ? 'misread ' . bin2hex($file) : ($actual === null ? 'rejected' : 'read')] = true;
}
ksort($outcomes);
print_json(array_keys($outcomes));
?>
--EXPECT--
["read","rejected"]

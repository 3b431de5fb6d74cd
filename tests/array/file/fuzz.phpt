--TEST--
A randomly mutated header is either rejected or parsed correctly
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/file.inc';

skip_without('double_fp_config', 'double');
?>
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';

const TOKENS = [
    "'", '"', '(', ')', '[', '{', '}', ',', ':', ' ', "\n", "\0", "\xff", '\\', '-', 'L', '<', '>', '|', '0', '1', '8',
    '(1,)', '1,1,1,', '4294967296', '9223372036854775807', '18446744073709551616', 'True', "'descr'", "'shape': (),",
];

function matches_header($array, $file)
{
    preg_match('/shape.\s*:\s*\((.*?)\)/s', $file, $shape);
    preg_match_all('/\d+/', $shape[1], $sizes);
    preg_match('/descr.\s*:\s*.[<>|=]?(.)(\d*)/', $file, $descr);
    $code_sizes = ['?' => 1, 'b' => 1, 'h' => 2, 'e' => 2, 'i' => 4, 'f' => 4];
    $expected_size = (int) $descr[2] ?: $code_sizes[strtolower($descr[1])] ?? 8;
    $element_size = $array->type === 'bool' ? 1 : OpenCL\HostArray::sizeOf($array->type);
    return [$array->shape, $element_size] === [array_map('intval', $sizes[0]), $expected_size]
        && array_product($array->shape) * $element_size < strlen($file);
}

$seed = (int) getenv('OPENCL_RANDOM_SEED');
$random = new Random\Randomizer(new Random\Engine\Mt19937($seed));
$headers = [format_npy_header('<f4', '(2, 3)'), format_npy_header('|b1', '()'), '{"shape":(4L,),"fortran_order":True,"descr":">i2"}'];
$elements = str_repeat("\0", 200);
$case_count = (int) (getenv('OPENCL_RANDOM_CALLS') ?: 20000);
$outcome_counts = [];
for ($i = 0; $i < $case_count; $i++) {
    $header = $headers[$i % count($headers)];
    for ($changes = $random->getInt(1, 3); $changes > 0; $changes--) {
        $header = mutate_string($header, $random, TOKENS);
    }
    $file = create_npy($header, $elements);
    $file = $i % 10 === 0 ? mutate_string(substr($file, 0, 10), $random, TOKENS) . substr($file, 10) : $file;
    try {
        $array = DeviceArray::fromNpy('data:;base64,' . base64_encode($file));
        $outcome = matches_header($array, $file) ? 'read' : 'misread ' . bin2hex($file);
    } catch (UnexpectedValueException) {
        $outcome = 'rejected';
    }
    $outcome_counts[$outcome] = ($outcome_counts[$outcome] ?? 0) + 1;
}
ksort($outcome_counts);
print_json(array_keys($outcome_counts));
$is_default_run = $seed === 0 && $case_count === 20000;
if ($is_default_run && $outcome_counts !== ['read' => 175, 'rejected' => 19825]) {
    echo 'Unexpected counts: ', json_encode($outcome_counts), "\n";
}
?>
--EXPECT--
["read","rejected"]

--TEST--
Products on tensor cores are correct at the edges of every tile, in every layout
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/products.inc';

if (cl_get_platform_info(get_device_info('platform'), CL_PLATFORM_NAME) !== 'NVIDIA CUDA') {
    die('skip the device is not an NVIDIA GPU');
}
?>
--FILE--
<?php

require __DIR__ . '/products.inc';

ini_set('memory_limit', '-1');
mt_srand(1);

// On 100 to 150 compute units, these select each tile configuration
$sizes_by_types = [
    'half x half' => [
        [32, 32, 32], [32, 128, 32], [16384, 55, 32], [640, 128, 640], [1408, 128, 1408], [1408, 2064, 2816],
    ],
    'bfloat16 x bfloat16' => [[32, 128, 32], [1408, 128, 1408]],
    'float x float' => [[640, 96, 640], [1408, 96, 640], [1408, 96, 1408]],
    'double x double' => [[32, 32, 32], [640, 32, 640], [1408, 32, 1408]],
    'char x uchar' => [[32, 256, 32], [640, 128, 640], [1408, 128, 1408]],
];
foreach ($sizes_by_types as $types => $all_sizes) {
    foreach ($all_sizes as $sizes) {
        foreach ([0, 9, 9] as $max_offset) {
            $edges = array_map(fn ($size) => $size + mt_rand(-$max_offset, $max_offset), $sizes);
            check_product_of_types(...explode(' x ', $types), ...$edges, transpositions: TRANSPOSITIONS);
        }
    }
    echo "$types\n";
}
?>
--EXPECT--
half x half
bfloat16 x bfloat16
float x float
double x double
char x uchar

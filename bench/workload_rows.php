<?php

// Returns the rows of the workload table. $resize maps the length of each axis.

declare(strict_types=1);

use OpenCL\Bench\Workload;

return static function (bool $isOnCpu, Closure $resize): array {
    $expression = '`sqrt(a*a + b*b) * 0.5 + c`, %s elements';
    $encoder = 'encoder, %s × %s tokens';

    // Label, workload, element type, shape on a GPU, shape on a CPU
    $rows = [
        [$expression, 'expression', 'float', [1 << 26], [1 << 22]],
        [$expression, 'expression', 'float', [1024], [1024]],
        ['softmax, %s × %s', 'softmax', 'float', [65536, 1024], [4096, 1024]],
        ['layer norm, %s × %s', 'layer-norm', 'float', [131072, 384], [8192, 384]],
        ['standardize the columns of %s × %s', 'standardize', 'float', [4_000_000, 16], [250_000, 16]],
        ['ten steps of a five-point stencil, %s × %s', 'stencil', 'float', [8192, 8192], [2048, 2048]],
        ['10 nearest of %s × %s, for %s queries', 'nearest', 'float', [131072, 128, 4096], [32768, 128, 256]],
        [$encoder, 'encoder', 'float', [1, 16], [1, 16]],
        [$encoder, 'encoder', 'float', [128, 128], [4, 128]],
        ["$encoder, `half`", 'encoder', 'half', [128, 128], null],
        ['attention, %s × %s heads × %s × %s', 'attention', 'float', [64, 12, 256, 32], [4, 12, 256, 32]],
        ['`matmul`, %s × %s, `float`', 'matmul', 'float', [4096, 4096], [2048, 2048]],
        ['`matmul`, %s × %s, `half`', 'matmul', 'half', [4096, 4096], null],
        ['`matmul`, %s × %s, `double`', 'matmul', 'double', [4096, 4096], [2048, 2048]],
    ];

    $seed = random_int(1 << 20, 1 << 30);
    $workloads = [];
    foreach ($rows as [$label, $name, $type, $gpuShape, $cpuShape]) {
        $nominalShape = $isOnCpu ? $cpuShape : $gpuShape;
        if ($nominalShape === null) {
            continue;
        }
        $shape = array_map($resize, $nominalShape);
        $length = (int) array_product($shape);
        $baseline = match (true) {
            $name === 'stencil' => ['ten device copies', 'device-copy', 4 * $length, 10],
            $nominalShape === [1024] => ['a raw launch', 'launch', $length, 1],
            default => null,
        };
        $label = vsprintf($label, array_map(number_format(...), $shape));
        $workloads[] = new Workload($label, $name, $type, $shape, $seed, $baseline);
    }

    $shape = array_map($resize, [1, 16]);
    $label = vsprintf('start-up to the first result, %s × %s tokens', $shape);
    return [...$workloads, new Workload($label, 'encoder', 'float', $shape, $seed, isStartup: true)];
};

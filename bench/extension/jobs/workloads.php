<?php

// Runs the workloads of bench/workload_rows.php. python/workloads.py has the peers' versions, on equal inputs.

declare(strict_types=1);

use OpenCL\Bench\Encoder;
use OpenCL\DeviceArray;

require_once __DIR__ . '/../models/Encoder.php';
require_once __DIR__ . '/../models/numerics.php';

/**
 * @param list<int> $shape
 * @return array{Closure, list<DeviceArray>} the timed function and its arguments
 */
function createWorkload(string $name, string $type, array $shape, int $seed): array
{
    if ($name === 'encoder') {
        $encoder = new Encoder($type, $seed);
        return [$encoder->encode(...), $encoder->generateBatch(...$shape)];
    }

    [$function, $inputShapes] = match ($name) {
        'expression' => [evaluateExpression(...), [$shape, $shape, $shape]],
        'softmax' => [softmax(...), [$shape]],
        'layer-norm' => [layerNorm(...), [$shape, [$shape[1]], [$shape[1]]]],
        'standardize' => [standardizeColumns(...), [$shape]],
        'stencil' => [applyStencil(...), [$shape]],
        'nearest' => [findNearestNeighbors(...), [[$shape[0], $shape[1]], [$shape[2], $shape[1]]]],
        'attention' => [DeviceArray::attention(...), [$shape, $shape, $shape]],
        'matmul' => [static fn (DeviceArray $a, DeviceArray $b): mixed => $a->matmul($b), [$shape, $shape]],
        default => throw new RuntimeException("unknown workload \"$name\""),
    };
    $inputs = [];
    foreach ($inputShapes as $index => $inputShape) {
        $inputs[] = generateInput($inputShape, $type, $seed + $index);
    }
    return [$function, $inputs];
}

return [
    'workload' => static function (int $seed, string $name, string $type, string $sizes): array {
        [$function, $arguments] = createWorkload($name, $type, array_map(intval(...), explode('x', $sizes)), $seed);

        return createValueJob(
            static fn (): DeviceArray => $function(...$arguments)->compute(),
            static fn (DeviceArray $result): array => ['values' => sampleElements($result, $seed)],
        );
    },
];

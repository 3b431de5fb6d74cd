<?php

// Times the examples' functions, from device data to PHP results. python/examples.py has the Python baselines.

declare(strict_types=1);

use OpenCL\DeviceArray;

require_once __DIR__ . '/../../../examples/kmeans.php';
require_once __DIR__ . '/../../../examples/network.php';

return [
    'device-kmeans' => static function (int $count): array {
        $points = generateClusters($count, 32, 16);

        return createValueJob(
            static function () use ($points): array {
                [$centers, $labels] = kmeans($points, 16, 20);
                return [$centers->toArray(), $labels->toHost()];
            },
            static function (array $result) use ($points): bool {
                $nearest = DeviceArray::from($result[0], 'float')->take(DeviceArray::from($result[1]));
                return $points->sub($nearest)->pow(2)->mean() < 0.5 * $points->var();
            },
        );
    },

    'device-network' => static function (int $count): array {
        [$points, $labels] = generateLabeledPoints($count);
        $points->compute();

        return createValueJob(
            static fn (): array => train(createNetwork(128), $points, $labels, 50),
            static fn (array $losses): bool => $losses[49] < 0.8 * $losses[0],
        );
    },
];

<?php

declare(strict_types=1);

use OpenCL\HostArray;

$createIndexJob = static fn (Closure $convert): Closure => static function (int $length) use ($convert): array {
    $values = generateFloats($length);
    $h = $convert($values);
    $result = null;

    return [
        static function (int $repeatCount) use ($h, &$result): void {
            $sum = 0.0;
            for ($i = 0; $i < $repeatCount; $i++) {
                $sum += $h[$i];
            }
            $result = $sum;
        },
        static function () use ($values, &$result): bool {
            return $result === array_sum($values);
        },
    ];
};

// Creates a job that times HostArray::from() on the floats as transformed by $transform
$createFromJob = static fn (string $type, Closure $transform): Closure =>
    static function (int $length) use ($type, $transform): array {
        $values = generateFloats($length);
        $input = $transform($values);

        return createValueJob(
            static fn (): HostArray => HostArray::from($input, $type),
            static fn (HostArray $host): bool => $host->toBytes() === packFloats($values),
        );
    };

// Nine significant digits round-trip any float
$toStrings = static fn (array $values): array => array_map(
    static fn (float $value): string => (string) round($value, 8),
    $values,
);

// Every third key is missing, as after array_filter()
$insertKeyGaps = static fn (array $values): array => array_combine(
    array_map(static fn (int $i): int => $i + ($i >> 1), array_keys($values)),
    $values,
);

return [
    'index' => $createIndexJob(static fn (array $values): HostArray => HostArray::from($values, 'float')),
    'index-php-array' => $createIndexJob(static fn (array $values): array => $values),
    'from-strings' => $createFromJob('float', $toStrings),
    'from-gaps' => $createFromJob('float', $insertKeyGaps),
    'from-rows' => $createFromJob('float4', static fn (array $values): array => array_chunk($values, 4)),

    'from-ints' => static function (int $length): array {
        $values = generateInts($length);

        return createValueJob(
            static fn (): HostArray => HostArray::from($values, 'int'),
            static fn (HostArray $host): bool => $host->toBytes() === pack('l*', ...$values),
        );
    },

    'to-ints' => static function (int $length): array {
        $values = generateInts($length);
        $host = HostArray::fromBytes(pack('l*', ...$values), 'int');

        return createValueJob($host->toArray(...), static fn (array $result): bool => $result === $values);
    },
];

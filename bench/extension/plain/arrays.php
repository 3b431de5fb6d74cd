<?php

// The array jobs in plain PHP, on PHP arrays of floats.

declare(strict_types=1);

/**
 * @param list<float> $a
 * @param list<float> $b
 * @param list<float> $c
 * @return list<float>
 */
function computeExpression(array $a, array $b, array $c): array
{
    $result = [];
    foreach ($a as $i => $x) {
        $y = $b[$i];
        $result[] = sqrt($x * $x + $y * $y) * 0.5 + $c[$i];
    }
    return $result;
}

return [
    'device-expression' => static function (int $length): array {
        [$a, $b, $c] = [generateFloats($length), generateFloats($length), generateFloats($length)];

        return createValueJob(
            static fn (): array => computeExpression($a, $b, $c),
            static fn (array $result): bool => isClose($result[0], hypot($a[0], $b[0]) * 0.5 + $c[0]),
        );
    },

    'device-distance' => static function (int $length): array {
        [$a, $b] = [generateFloats($length), generateFloats($length)];

        return createValueJob(
            static fn (): float => computeSquaredDistance($a, $b),
            static fn (float $sum): bool => abs(6 * $sum / $length - 1) < 0.01,
        );
    },

    'device-sum' => static function (int $length): array {
        $a = generateFloats($length);

        return createValueJob(static fn (): float => array_sum($a), static fn (float $sum): bool => $sum > $length);
    },
];

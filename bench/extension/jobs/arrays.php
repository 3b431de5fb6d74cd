<?php

declare(strict_types=1);

use OpenCL\DeviceArray;

/** @param int|list<int> $shape */
function createRandomArray(int|array $shape, string $type = 'float'): DeviceArray
{
    return DeviceArray::uniform($shape, $type)->compute();
}

/** Compares the first, the last and 50 random elements of $result with $reference applied to those of $inputs. */
function matchesReference(DeviceArray $result, Closure $reference, DeviceArray ...$inputs): bool
{
    $last = count($result) - 1;
    foreach ([0, $last, ...array_map(static fn (): int => mt_rand(0, $last), range(1, 50))] as $i) {
        $expected = $reference(...array_map(static fn (DeviceArray $input): float => $input[$i], $inputs));
        if (!isClose($result[$i], $expected)) {
            return false;
        }
    }
    return true;
}

function computeDotProduct(DeviceArray $a, DeviceArray $b): float
{
    return array_sum(array_map(static fn (float $x, float $y): float => $x * $y, $a->toArray(), $b->toArray()));
}

$arrayJobs = [
    'device-expression' => static function (int $length): array {
        [$a, $b, $c] = [createRandomArray($length), createRandomArray($length), createRandomArray($length)];
        $reference = static fn (float $a, float $b, float $c): float => hypot($a, $b) * 0.5 + $c;

        return createValueJob(
            static fn (): DeviceArray => (($a * $a + $b * $b)->sqrt() * 0.5 + $c)->compute(),
            static fn (DeviceArray $result): bool => matchesReference($result, $reference, $a, $b, $c),
        );
    },

    'device-add' => static function (int $length): array {
        [$a, $b] = [createRandomArray($length), createRandomArray($length)];

        return createValueJob(
            static fn (): DeviceArray => ($a + $b)->compute(),
            static fn (DeviceArray $sum): bool
                => matchesReference($sum, static fn (float $x, float $y) => $x + $y, $a, $b),
        );
    },

    'device-distance' => static function (int $length): array {
        [$a, $b] = [createRandomArray($length), createRandomArray($length)];

        return createValueJob(
            static fn (): mixed => (($a - $b) * ($a - $b))->sum(),
            static fn (float $sum): bool => isClose($sum, computeSquaredDistance($a->toHost(), $b->toHost())),
        );
    },

    'device-sum' => static function (int $length): array {
        $a = createRandomArray($length);

        return createValueJob(
            static fn (): mixed => $a->sum(),
            static fn (float $sum): bool => isClose($sum, array_sum($a->toArray())),
        );
    },

    'device-uniform' => static fn (int $length): array => createValueJob(
        static fn (): DeviceArray => createRandomArray($length),
        static fn (DeviceArray $sample): bool => abs($sample->mean() - 0.5) < 0.01
            && abs(12 * $sample->var() - 1) < 0.01,
    ),

    'device-cumsum' => static function (int $length): array {
        $a = createRandomArray($length);

        return createValueJob(
            static fn (): DeviceArray => $a->cumsum()->compute(),
            static fn (DeviceArray $sums): bool => isClose($sums[-1], (float) $a->sum())
                && isClose($sums[99_999], array_sum($a->slice(0, 100_000)->toArray())),
        );
    },

    'device-sort' => static function (int $length): array {
        $a = createRandomArray($length, 'uint');

        return createValueJob(
            static fn (): DeviceArray => $a->sort()->compute(),
            static fn (DeviceArray $sorted): bool => $sorted->sum() === $a->sum()
                && $sorted->slice(1)->ge($sorted->slice(0, $length - 1))->all(),
        );
    },

    'device-matvec' => static function (int $rows): array {
        [$matrix, $query] = [createRandomArray([$rows, 384]), createRandomArray(384)];

        return createValueJob(
            static fn (): DeviceArray => $matrix->matmul($query)->compute(),
            static fn (DeviceArray $scores): bool
                => isClose($scores[-1], computeDotProduct($matrix[-1], $query)),
        );
    },

    'device-search' => static function (int $rows): array {
        [$matrix, $query] = [createRandomArray([$rows, 384]), createRandomArray(384)];
        $toList = static fn (DeviceArray $array): mixed => $array->toArray();

        return createValueJob(
            static fn (): array => array_map($toList, $matrix->matmul($query)->topK(10)),
            static fn (array $best): bool => isClose($best[0][0], (float) $matrix->matmul($query)->max())
                && isClose($best[0][9], computeDotProduct($matrix[$best[1][9]], $query)),
        );
    },

    'device-matmul' => static function (int $length): array {
        $a = createRandomArray([(int) sqrt($length), (int) sqrt($length)]);

        return createValueJob(
            static fn (): DeviceArray => $a->matmul($a)->compute(),
            static fn (DeviceArray $square): bool
                => isClose($square[[0, -1]], computeDotProduct($a[0], $a->transpose()[-1])),
        );
    },
];

// The peers have separate hand-fused jobs; the extension fuses automatically and runs the same code
return $arrayJobs + [
    'device-expression-fused' => $arrayJobs['device-expression'],
    'device-distance-fused' => $arrayJobs['device-distance'],
];

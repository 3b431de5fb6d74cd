<?php

// Returns the sweep's DeviceArray rows: each group of operations with its types, shapes and data distributions.

declare(strict_types=1);

use OpenCL\Bench\SweepRow;

return static function (bool $isOnCpu, string $sizes): array {
    $operations = require __DIR__ . '/operations.php';
    $large = 1 << (int) (getenv('SWEEP_LARGE') ?: ($isOnCpu ? 24 : 26));
    $squareSize = (int) sqrt($large);
    $longAxis = intdiv(10_000_000 * $large, 1 << 26);

    $otherTypes = ['bool', 'char', 'uchar', 'short', 'ushort', 'int', 'uint', 'long', 'ulong', 'half', 'double'];
    $nonRandom = ['sorted', 'constant', 'skewed'];
    $otherSizes = [[10], [1000], [1_000_000], [$large - 3]];
    $extremeShapes = [[$squareSize, $squareSize], [$longAxis, 3], [3, $longAxis]];
    $largeSquare = [$squareSize >> 1, $squareSize >> 1];
    $matrices = [...$extremeShapes, [$squareSize - 1, $squareSize + 3], [$large >> 6, 64], [50, intdiv($large, 50)]];
    $signals = [[1000], [100_003], [$large >> 2], [$large >> 12, 1024], [$large >> 8, 64]];

    // Groups, whether large inputs must reach half of the copy bandwidth, types, shapes, data distributions
    $cases = [
        [['arithmetic', 'math', 'factories', 'reductions'], true, ['float'], [[$large]]],
        [['arithmetic', 'factories', 'reductions'], false, ['float'], [[1000]]],
        [['bitwise'], true, ['int'], [[$large]]],
        [['bitwise'], false, ['int'], [[10]]],
        [['transfers'], false, ['float'], [[1000], [1_000_000], [$large]]],
        [['lists'], false, ['float', 'int'], [[10], [1_000_000]]],
        [['streaming', 'gathers'], true, ['float'], [[$large], ...$otherSizes]],
        [['streaming'], true, $otherTypes, [[$large]]],
        [['gathers'], true, ['uchar', 'half', 'double'], [[$large]], ['random', 'sorted']],
        [['gathers'], true, ['float'], [[$large]], $nonRandom],
        [['scan, sort and filter', 'sorting and indexing', 'scans'], false, ['float'], [[$large], ...$otherSizes]],
        [['scan, sort and filter'], false, $otherTypes, [[$large]]],
        [['scan, sort and filter', 'sorting and indexing'], false, ['float'], [[$large]], $nonRandom],
        [['layouts', 'more layouts'], true, ['float'], $matrices],
        [['layouts'], true, ['uchar', 'half', 'double'], $extremeShapes],
        [['layouts'], false, ['float'], [[100, 10], [1000, 1000]]],
        [['three axes'], true, ['float'], [[intdiv($large, 4500), 1500, 3], [intdiv($large, 3700), 100, 37]]],
        [['axis operations'], false, ['float'], $matrices],
        [['more math'], true, ['float'], [[$large], [1000]]],
        [['integer division'], true, ['int', 'long'], [[$large]]],
        [['statistics', 'selections'], false, ['float'], [[$large], [1000]]],
        [['loading'], false, ['float'], [[1_000_000]]],
        [['shapes', 'slice assignments'], true, ['float'], [[$squareSize - 1, $squareSize + 3], [$large >> 6, 64]]],
        [['slice assignments'], true, ['uchar', 'half', 'double'], [[$squareSize, $squareSize]]],
        [['matrix statistics'], false, ['float'], [[$large >> 10, 1024], [$large >> 4, 16]]],
        [['matmul'], false, ['float', 'double'], [[10, 10], [100, 100], [1000, 1000], $largeSquare]],
        [['matmul'], false, ['half'], [[1000, 1000]]],
        [['complex'], true, ['complex64', 'complex128'], [[$large >> 1]]],
        [['complex transforms'], false, ['complex64'], $signals],
        [['real transforms'], false, ['float'], $signals],
        [['filters'], false, ['float'], [[10_000], [$large >> 2]]],
        [['images'], false, ['float'], [[$largeSquare[0] + 1, $largeSquare[1] + 3]]],
        [['factorizations'], false, ['double'], [[4, 4], [500, 500], [20_000, 3, 3]]],
        [['least squares'], false, ['double'], [[100_000, 10]]],
        [['small matrices'], false, ['float'], [[$large >> 5, 3, 3]]],
        [['matmul'], false, ['complex64'], [[1000, 1000]]],
        [['integer matmul'], false, ['int'], [[1000, 1000]]],
    ];

    $isSelected = match ($sizes) {
        'default' => static fn (int $count): bool => true,
        'small' => static fn (int $count): bool => $count <= 1000,
        'large' => static fn (int $count): bool => $count >= $large / 4,
        default => throw new RuntimeException("unknown sizes \"$sizes\"; expected default, small or large"),
    };

    $seed = random_int(1 << 20, 1 << 30);
    $rows = [];
    foreach ($cases as $case) {
        [$groups, $hasBandwidthTarget, $types, $shapes, $distributions] = $case + [4 => ['random']];
        $variants = array_merge(...array_map(static fn (string $group): array => $operations[$group], $groups));
        foreach ($distributions as $distribution) {
            foreach (array_filter($shapes, static fn ($shape) => $isSelected((int) array_product($shape))) as $shape) {
                foreach ($types as $type) {
                    $input = "$type " . implode(' × ', array_map(number_format(...), $shape))
                        . ($distribution === 'random' ? '' : ", $distribution");
                    $hasTarget = $hasBandwidthTarget && array_product($shape) > $large / 4;
                    foreach ($variants as $variant) {
                        [$php, $numPy, $pyOpenCl] = $variant + [2 => $variant[1]];
                        $job = ['operation', $type, implode('x', $shape), $distribution, $php, $numPy, $pyOpenCl];
                        $label = '`' . str_replace('DeviceArray::', '', $php) . '`';
                        $needsPause = $isOnCpu && preg_match('/matmul|dot|cov|corrcoef|norm\(|Linalg/', $label);
                        $rows["$label $input"]
                            = new SweepRow($label, $input, $job, $seed, 0, $hasTarget, $needsPause);
                    }
                }
            }
        }
    }
    return array_values($rows);
};

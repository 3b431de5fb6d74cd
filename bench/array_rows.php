<?php

// Returns the rows of the DeviceArray table.

declare(strict_types=1);

use OpenCL\Bench\Row;
use OpenCL\Bench\Implementation;
use OpenCL\Bench\Target;

return static function (bool $isOnCpu): array {
    $length = $isOnCpu ? 1 << 22 : 1 << 26;
    $embeddings = $isOnCpu ? 1 << 17 : 1_000_000;
    [$points, $samples] = $isOnCpu ? [100_000, 4096] : [1_000_000, 65536];
    $square = ($isOnCpu ? 2048 : 4096) ** 2;
    // A GPU takes about 0.2 ms to switch between worker processes
    $repeatCount = $isOnCpu ? 4 : 40;
    $best = static fn (float $factor): Target
        => Target::limitRatio($factor, Implementation::BestPeer, 'the best peer');
    $numPy = static fn (float $factor): Target => Target::limitRatio($factor, Implementation::NumPy);
    $cuPy = static fn (float $factor): Target => Target::limitRatio($factor, Implementation::CuPy);
    $library = static fn (float $factor, string $name): Target
        => Target::limitRatio($factor, Implementation::C, $name);
    [$lapack, $vkFft] = [[$library(1.1, 'LAPACK')], [$library(1.1, 'VkFFT')]];

    // Label, job, element count, repeats per sample, GPU targets, CPU targets
    $rows = [
        ['`sqrt(a*a + b*b) * 0.5 + c`', 'expression', $length, $repeatCount, [$best(1 / 3.5)], [$numPy(1 / 3)]],
        ['the same, where the peers fuse by hand', 'expression-fused', $length, $repeatCount, [], []],
        ['the first, 1,024 elements', 'expression', 1024, 200, [$best(1 / 6)], []],
        ['`sum((a-b) * (a-b))` to a number', 'distance', $length, $repeatCount, [$best(1 / 4)], [$numPy(1 / 8)]],
        ['the same, where the peers fuse by hand', 'distance-fused', $length, $repeatCount, [], []],
        ['`a + b`', 'add', $length, $repeatCount, [$best(1)], []],
        ['`sum` to a number', 'sum', $length, $repeatCount, [$cuPy(1.1)], [$numPy(1 / 1.5)]],
        ['`uniform`', 'uniform', $length, $repeatCount, [$best(1 / 1.5)], []],
        ['`cumsum`', 'cumsum', $length, $repeatCount, [$best(1 / 2)], [$numPy(1 / 3)]],
        ['`sort`, `uint`', 'sort', $length, 2, [$cuPy(1)], [$numPy(1)]],
        ['a tall matrix of 384 columns times a vector', 'matvec', $embeddings, $repeatCount, [], [$numPy(1)]],
        ['the same, and its top 10 to lists', 'search', $embeddings, $repeatCount, [$cuPy(1)], []],
        ['`matmul`, square', 'matmul', $square, 2, [$cuPy(1.25)], [$library(1.1, 'OpenBLAS')]],
        ['k-means: 32 dimensions, 16 clusters, 20 steps', 'kmeans', $points, 1, [$cuPy(0.5)], [$numPy(0.5)]],
        ['a network of 32, 128 and 10 units, 50 steps', 'network', $samples, 1, [$cuPy(0.5)], [$numPy(0.5)]],
        ['`solve`, order 2,000', 'solve', 2000 ** 2, 8, $lapack, $lapack],
        ['`solve`, order 200', 'solve', 200 ** 2, 40, $lapack, $lapack],
        ['`cholesky`, order 2,000', 'cholesky', 2000 ** 2, 8, $lapack, $lapack],
        ['`eigh`, order 500', 'eigh', 500 ** 2, 4, $lapack, $lapack],
        ['`svd`, order 500', 'svd', 500 ** 2, 4, $lapack, $lapack],
        ['`fft`, rows of 1,024', 'fft-rows', $length, $repeatCount, $vkFft, $vkFft],
        ['`fft`, rows of 1,009', 'fft-prime', $length, $repeatCount, $vkFft, $vkFft],
        ['`rfft`, rows of 1,024', 'fft-real', $length, $repeatCount, $vkFft, $vkFft],
        ['`fft`, one signal', 'fft-signal', $length, $repeatCount, $vkFft, $vkFft],
    ];

    $openBlasJobs = [
        'solve', 'cholesky', 'eigh', 'svd',
        ...$isOnCpu ? ['distance-fused', 'matvec', 'search', 'matmul', 'kmeans', 'network'] : [],
    ];

    return array_map(static function (array $row) use ($isOnCpu, $openBlasJobs): Row {
        [$label, $job, $length, $repeatCount, $gpuTargets, $cpuTargets] = $row;
        $needsPause = in_array($job, $openBlasJobs, true);
        $targets = $isOnCpu ? $cpuTargets : $gpuTargets;
        return new Row($label, "device-$job", $length, $repeatCount, $targets, needsPause: $needsPause);
    }, $rows);
};

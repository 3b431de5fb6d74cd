<?php

// The jobs that call LAPACK and VkFFT. c/lapack.c and c/fft.c have the same inputs and checks.

declare(strict_types=1);

use OpenCL\DeviceArray;
use OpenCL\Fft;
use OpenCL\Linalg;

/**
 * @param Closure(DeviceArray): DeviceArray $factorize
 * @param Closure(DeviceArray, DeviceArray): bool $check receives the result and the matrix
 */
function defineFactorization(Closure $factorize, Closure $check): Closure
{
    return static function (int $length) use ($factorize, $check): array {
        $order = (int) sqrt($length);
        $matrix = makePositiveDefinite(createRandomArray([$order, $order]));

        return createValueJob(
            static fn (): DeviceArray => $factorize($matrix),
            static fn (DeviceArray $result): bool => $check($result, $matrix),
        );
    };
}

/** @param ?int $rowLength null for one signal */
function defineTransform(?int $rowLength, bool $isReal = false): Closure
{
    return static function (int $scalarCount) use ($rowLength, $isReal): array {
        $elementCount = $isReal ? $scalarCount : intdiv($scalarCount, 2);
        $rowLength ??= $elementCount;
        $real = createRandomArray([intdiv($elementCount, $rowLength), $rowLength]);
        $signals = $isReal ? $real : DeviceArray::complex($real, $real->flip(1))->compute();

        return createValueJob(
            static fn (): DeviceArray => ($isReal ? Fft::rfft($signals) : Fft::fft($signals))->compute(),
            static fn (DeviceArray $spectra): bool => isClose($spectra->real()[[0, 0]], (float) $real[0]->sum()),
        );
    };
}

$hasTraceAsSum = static fn (DeviceArray $values, DeviceArray $matrix): bool
    => isClose((float) $values->sum(), (float) $matrix->diagonal()->sum());

return [
    'device-solve' => defineFactorization(
        static fn (DeviceArray $matrix): DeviceArray => Linalg::solve($matrix, $matrix[0]),
        static fn (DeviceArray $solution): bool => isClose($solution[0], 1),
    ),
    'device-cholesky' => defineFactorization(
        Linalg::cholesky(...),
        static fn (DeviceArray $factor, DeviceArray $matrix): bool => isClose($factor[[0, 0]] ** 2, $matrix[[0, 0]]),
    ),
    'device-eigh' => defineFactorization(
        static fn (DeviceArray $matrix): DeviceArray => Linalg::eigh($matrix)[0],
        $hasTraceAsSum,
    ),
    'device-svd' => defineFactorization(
        static fn (DeviceArray $matrix): DeviceArray => Linalg::svd($matrix)[1],
        $hasTraceAsSum,
    ),
    'device-fft-rows' => defineTransform(1024),
    'device-fft-prime' => defineTransform(1009),
    'device-fft-real' => defineTransform(1024, isReal: true),
    'device-fft-signal' => defineTransform(null),
];

<?php

/** @generate-class-entries */

namespace OpenCL;

/** A matrix is singular, not positive definite or not finite, or an iteration on it does not converge. */
final class LinalgError extends \ValueError
{
}

/**
 * Linear algebra on the last two axes of an array; any others are a batch. Factorizations need OpenBLAS.
 * @strict-properties
 * @not-serializable
 */
final class Linalg
{
    /** The class has only static methods. */
    private function __construct() {}

    /**
     * Returns x such that $a x = $b. $b is a vector, or matrices with a right-hand side in each column.
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param DeviceArray|array<mixed> $b
     */
    public static function solve(DeviceArray|array $a, DeviceArray|array $b): DeviceArray {}

    /**
     * Returns the x that minimizes |$a x - $b|, the sums of squared residuals, the rank and the singular values.
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param DeviceArray|array<mixed> $b
     * @phpstan-return array{DeviceArray, DeviceArray, __benevolent<DeviceArray|int>, DeviceArray}
     */
    public static function lstsq(DeviceArray|array $a, DeviceArray|array $b, ?float $rcond = null): array {}

    /**
     * Returns the inverse.
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function inv(DeviceArray|array $a): DeviceArray {}

    /**
     * Returns the pseudoinverse. Singular values up to $rcond times the largest count as zero.
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function pinv(DeviceArray|array $a, ?float $rcond = null): DeviceArray {}

    /**
     * Returns the determinant, which is a number for one matrix.
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return __benevolent<DeviceArray|float>
     */
    public static function det(DeviceArray|array $a): DeviceArray|float {}

    /**
     * Returns the sign of the determinant and the logarithm of its absolute value.
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return array{__benevolent<DeviceArray|float>, __benevolent<DeviceArray|float>}
     */
    public static function slogdet(DeviceArray|array $a): array {}

    /**
     * Returns the lower or upper Cholesky factor of a positive definite matrix, from the same triangle of $a.
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function cholesky(DeviceArray|array $a, bool $upper = false): DeviceArray {}

    /**
     * Returns Q and R for the $mode "reduced" or "complete", or only R for "r".
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return ($mode is 'r' ? DeviceArray : array{DeviceArray, DeviceArray})
     */
    public static function qr(DeviceArray|array $a, string $mode = "reduced"): DeviceArray|array {}

    /**
     * Returns U, the singular values in descending order, and Vh. With $fullMatrices, U and Vh are square.
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return array{DeviceArray, DeviceArray, DeviceArray}
     */
    public static function svd(DeviceArray|array $a, bool $fullMatrices = true): array {}

    /**
     * Returns only the singular values of svd().
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function svdvals(DeviceArray|array $a): DeviceArray {}

    /**
     * Returns the ascending eigenvalues of a symmetric or Hermitian matrix, and its eigenvectors as columns.
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return array{DeviceArray, DeviceArray}
     */
    public static function eigh(DeviceArray|array $a, bool $upper = false): array {}

    /**
     * Returns only the eigenvalues of eigh(). Both read the lower or the upper triangle of $a.
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function eigvalsh(DeviceArray|array $a, bool $upper = false): DeviceArray {}

    /**
     * Returns the eigenvalues of any square matrix, and its eigenvectors as columns. Both are complex.
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return array{DeviceArray, DeviceArray}
     */
    public static function eig(DeviceArray|array $a): array {}

    /**
     * Returns only the eigenvalues of eig().
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function eigvals(DeviceArray|array $a): DeviceArray {}

    /**
     * Counts the singular values above $tol, or above $rtol times the largest.
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return __benevolent<DeviceArray|int>
     */
    public static function matrixRank(DeviceArray|array $a, ?float $tol = null, ?float $rtol = null): DeviceArray|int {}

    /**
     * Raises a square matrix to an integer power, or its inverse for a negative $n.
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function matrixPower(DeviceArray|array $a, int $n): DeviceArray {}

    /**
     * Sums a diagonal, which is a number for one matrix. A positive $offset selects one above the main diagonal.
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return __benevolent<DeviceArray|int|float|string>
     */
    public static function trace(DeviceArray|array $a, int $offset = 0): DeviceArray|int|float|string {}

    /**
     * Returns the cross products of the 3-element vectors along $axis. The other axes broadcast.
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param DeviceArray|array<mixed> $b
     */
    public static function cross(DeviceArray|array $a, DeviceArray|array $b, int $axis = -1): DeviceArray {}
}

<?php

/** @generate-class-entries */

namespace OpenCL;

/**
 * Discrete Fourier transforms, as in numpy.fft.
 * $norm is the direction that divides by the length: "backward", "forward", or "ortho" for its square root in both.
 * @strict-properties
 * @not-serializable
 */
final class Fft
{
    /** The class has only static methods. */
    private function __construct() {}

    /**
     * Transforms $axis, after cropping it or padding it with zeros to $length.
     * @phpstan-param DeviceArray|array<mixed> $array
     */
    public static function fft(
        DeviceArray|array $array,
        ?int $length = null,
        int $axis = -1,
        string $norm = "backward"
    ): DeviceArray {}

    /**
     * The inverse of fft().
     * @phpstan-param DeviceArray|array<mixed> $array
     */
    public static function ifft(
        DeviceArray|array $array,
        ?int $length = null,
        int $axis = -1,
        string $norm = "backward"
    ): DeviceArray {}

    /**
     * Transforms a real array, and returns the intdiv($length, 2) + 1 frequencies that are not negative.
     * @phpstan-param DeviceArray|array<mixed> $array
     */
    public static function rfft(
        DeviceArray|array $array,
        ?int $length = null,
        int $axis = -1,
        string $norm = "backward"
    ): DeviceArray {}

    /**
     * The inverse of rfft(). $length is that of the real result, and is even by default.
     * @phpstan-param DeviceArray|array<mixed> $array
     */
    public static function irfft(
        DeviceArray|array $array,
        ?int $length = null,
        int $axis = -1,
        string $norm = "backward"
    ): DeviceArray {}

    /**
     * Transforms $axes: by default all, or the last count($shape). $shape has the length of each.
     * @phpstan-param DeviceArray|array<mixed> $array
     * @phpstan-param array<int>|null $shape
     * @phpstan-param int|array<int>|null $axes
     */
    public static function fftn(
        DeviceArray|array $array,
        ?array $shape = null,
        int|array|null $axes = null,
        string $norm = "backward"
    ): DeviceArray {}

    /**
     * The inverse of fftn().
     * @phpstan-param DeviceArray|array<mixed> $array
     * @phpstan-param array<int>|null $shape
     * @phpstan-param int|array<int>|null $axes
     */
    public static function ifftn(
        DeviceArray|array $array,
        ?array $shape = null,
        int|array|null $axes = null,
        string $norm = "backward"
    ): DeviceArray {}

    /**
     * Applies rfft() to the last of $axes, and fft() to the others.
     * @phpstan-param DeviceArray|array<mixed> $array
     * @phpstan-param array<int>|null $shape
     * @phpstan-param int|array<int>|null $axes
     */
    public static function rfftn(
        DeviceArray|array $array,
        ?array $shape = null,
        int|array|null $axes = null,
        string $norm = "backward"
    ): DeviceArray {}

    /**
     * The inverse of rfftn(). $shape has the lengths of the real result.
     * @phpstan-param DeviceArray|array<mixed> $array
     * @phpstan-param array<int>|null $shape
     * @phpstan-param int|array<int>|null $axes
     */
    public static function irfftn(
        DeviceArray|array $array,
        ?array $shape = null,
        int|array|null $axes = null,
        string $norm = "backward"
    ): DeviceArray {}

    /**
     * Returns the frequency of each element of fft(), for $length samples that are $spacing apart.
     * @param resource|null $queue
     */
    public static function fftFreq(
        int $length,
        float $spacing = 1.0,
        string $type = "float",
        $queue = null
    ): DeviceArray {}

    /**
     * Returns the frequency of each element of rfft(), for $length samples that are $spacing apart.
     * @param resource|null $queue
     */
    public static function rfftFreq(
        int $length,
        float $spacing = 1.0,
        string $type = "float",
        $queue = null
    ): DeviceArray {}

    /**
     * Moves the zero frequency to the center of $axes, by default all.
     * @phpstan-param DeviceArray|array<mixed> $array
     * @phpstan-param int|array<int>|null $axes
     */
    public static function fftShift(DeviceArray|array $array, int|array|null $axes = null): DeviceArray {}

    /**
     * The inverse of fftShift().
     * @phpstan-param DeviceArray|array<mixed> $array
     * @phpstan-param int|array<int>|null $axes
     */
    public static function ifftShift(DeviceArray|array $array, int|array|null $axes = null): DeviceArray {}
}

<?php

/** @generate-class-entries */

namespace OpenCL;

/**
 * An N-dimensional array on a device. Operations are lazy, and are fused into few kernels.
 * @strict-properties
 * @not-serializable
 * @phpstan-template-covariant TNdim of int = int
 * @phpstan-template-covariant TType of string = string
 * @implements \ArrayAccess<int|string|DeviceArray|array<mixed>|null, mixed>
 * @implements \IteratorAggregate<int, mixed>
 */
final class DeviceArray implements \ArrayAccess, \Countable, \IteratorAggregate, \JsonSerializable
{
    /**
     * The length of each axis.
     * @phpstan-var list<int>
     */
    public readonly array $shape;

    /** The number of axes. */
    public readonly int $ndim;

    /** The number of elements. */
    public readonly int $size;

    /** The name of the element type: a scalar type of OpenCL C, "bool", "complex64" or "complex128". */
    public readonly string $type;

    /**
     * The command queue that evaluates the array.
     * @phpstan-var resource
     */
    public readonly mixed $queue;

    /** Arrays are created by the static factory methods. */
    private function __construct() {}

    /**
     * Copies numbers or rows from any iterable in one pass, with rows aligned by key. $missing replaces null and "".
     * $type is optional for a HostArray or DeviceArray.
     * @phpstan-param iterable<mixed> $values
     * @param resource|null $queue
     */
    public static function from(
        iterable $values,
        ?string $type = null,
        $queue = null,
        int|float|null $missing = null
    ): DeviceArray {}

    /**
     * Copies an image as uchar [height, width, 4]: red, green, blue and alpha, where 255 is opaque.
     * @param resource|null $queue
     */
    public static function fromGd(\GdImage $image, $queue = null): DeviceArray {}

    /** Copies uchar [height, width] or [height, width, channels] of gray, RGB or RGBA into a new true-color image. */
    public function toGd(): \GdImage {}

    /**
     * Creates an array of zeros.
     * @phpstan-param int|array<int> $shape
     * @param resource|null $queue
     */
    public static function zeros(int|array $shape, string $type, $queue = null): DeviceArray {}

    /**
     * Creates an array of ones.
     * @phpstan-param int|array<int> $shape
     * @param resource|null $queue
     */
    public static function ones(int|array $shape, string $type, $queue = null): DeviceArray {}

    /**
     * Creates a matrix of zeros, square by default, with ones on the diagonal that is $k above the main one.
     * @param resource|null $queue
     */
    public static function eye(int $rows, string $type, ?int $columns = null, int $k = 0, $queue = null): DeviceArray {}

    /**
     * Broadcasts each of $arrays over a grid, under its own key. "xy" swaps the first two axes, and "ij" does not.
     * @phpstan-param array<DeviceArray> $arrays
     * @phpstan-return array<DeviceArray>
     */
    public static function meshgrid(array $arrays, string $indexing = "xy"): array {}

    /**
     * Creates an array filled with $value.
     * @phpstan-param int|array<int> $shape
     * @param resource|null $queue
     */
    public static function full(int|array $shape, mixed $value, string $type, $queue = null): DeviceArray {}

    /** Combines real arrays or numbers into complex64, or into complex128 if their floating-point type is double. */
    public static function complex(
        DeviceArray|int|float|bool|string $real,
        DeviceArray|int|float|bool|string $imaginary
    ): DeviceArray {}

    /**
     * Creates the range from $start to $stop, exclusive, in increments of $step.
     * @param resource|null $queue
     */
    public static function arange(
        int|float $start,
        int|float $stop,
        int|float $step,
        string $type,
        $queue = null
    ): DeviceArray {}

    /**
     * Creates $count evenly spaced values from $start to $stop, inclusive.
     * @param resource|null $queue
     */
    public static function linspace(
        int|float $start,
        int|float $stop,
        int $count,
        string $type,
        $queue = null
    ): DeviceArray {}

    /**
     * Samples from [0, 1), or from all values of an integer type or bool. $seed reproduces them on any device.
     * @phpstan-param int|array<int> $shape
     * @param resource|null $queue
     */
    public static function uniform(int|array $shape, string $type, ?int $seed = null, $queue = null): DeviceArray {}

    /**
     * Samples from the normal distribution with mean 0 and standard deviation 1.
     * @phpstan-param int|array<int> $shape
     * @param resource|null $queue
     */
    public static function normal(int|array $shape, string $type, ?int $seed = null, $queue = null): DeviceArray {}

    /**
     * Samples integers uniformly from $low to $high, exclusive.
     * @phpstan-param int|array<int> $shape
     * @param resource|null $queue
     */
    public static function integers(
        int|array $shape,
        int $low,
        int $high,
        string $type,
        ?int $seed = null,
        $queue = null
    ): DeviceArray {}

    /**
     * Returns the indices from 0 to $count - 1 in random order.
     * @param resource|null $queue
     */
    public static function permutation(int $count, ?int $seed = null, $queue = null): DeviceArray {}

    /**
     * Evaluates an OpenCL C expression element-wise. The keys of $inputs are its variable names.
     * @phpstan-param array<string, DeviceArray|int|float|bool|string> $inputs
     */
    public static function map(string $expression, array $inputs, string $type): DeviceArray {}

    /**
     * Concatenates arrays along an existing axis.
     * @phpstan-param array<DeviceArray> $arrays
     */
    public static function concatenate(array $arrays, int $axis = 0): DeviceArray {}

    /**
     * Stacks arrays of the same shape along a new axis.
     * @phpstan-param array<DeviceArray> $arrays
     */
    public static function stack(array $arrays, int $axis = 0): DeviceArray {}

    /** Returns nested lists, or the value of a zero-dimensional array. */
    public function toArray(): mixed {}

    /** Copies the elements to a HostArray in row-major order; bool is converted to uchar. */
    public function toHost(): HostArray {}

    /**
     * Returns a snapshot on $queue, which may belong to another context.
     * @param resource $queue
     */
    public function to($queue): DeviceArray {}

    /** Materializes the array in device memory asynchronously. */
    public function compute(): static {}

    /**
     * Materializes several arrays asynchronously, with one schedule, so that they can share kernels.
     * @phpstan-param array<DeviceArray> $arrays
     */
    public static function computeAll(array $arrays): void {}

    /**
     * Materializes the array asynchronously, and returns an event that signals completion.
     * @return resource
     */
    public function event() {}

    /**
     * Returns the same elements in $shape, in which one size may be -1 to infer it.
     * @phpstan-param int|array<int> $shape
     */
    public function reshape(int|array $shape): DeviceArray {}

    /**
     * Permutes the axes by $axes, or reverses them if it is null.
     * @phpstan-param array<int>|null $axes
     */
    public function transpose(?array $axes = null): DeviceArray {}

    /** Selects at most $length elements along $axis, $step apart. A negative $offset or $length counts from the end. */
    public function slice(int $offset, ?int $length = null, int $step = 1, int $axis = 0): DeviceArray {}

    /**
     * Broadcasts the array to $shape.
     * @phpstan-param int|array<int> $shape
     */
    public function broadcastTo(int|array $shape): DeviceArray {}

    /**
     * Inserts axes of size 1, which become $axis of the result.
     * @phpstan-param int|array<int> $axis
     */
    public function expandDims(int|array $axis): DeviceArray {}

    /**
     * Removes axes of size 1: those of $axis, or all if it is null.
     * @phpstan-param int|array<int>|null $axis
     */
    public function squeeze(int|array|null $axis = null): DeviceArray {}

    /**
     * Reverses the order of the elements along $axis, or along all axes if it is null.
     * @phpstan-param int|array<int>|null $axis
     */
    public function flip(int|array|null $axis = null): DeviceArray {}

    /**
     * Moves the axes $source to $destination. The other axes keep their order.
     * @phpstan-param int|array<int> $source
     * @phpstan-param int|array<int> $destination
     */
    public function moveAxis(int|array $source, int|array $destination): DeviceArray {}

    /** Removes two axes, and appends their diagonal. A positive $offset selects one above the main diagonal. */
    public function diagonal(int $offset = 0, int $axis1 = 0, int $axis2 = 1): DeviceArray {}

    /**
     * Returns every window of $length elements along $axis, or along all axes if it is null, in new last axes.
     * @phpstan-param int|array<int> $length
     * @phpstan-param int|array<int>|null $axis
     */
    public function slidingWindow(int|array $length, int|array|null $axis = null): DeviceArray {}

    /**
     * Splits $axis into a number of equal sections, or before each of a list of indices.
     * @phpstan-param int|array<int> $sections
     * @phpstan-return list<DeviceArray>
     */
    public function split(int|array $sections, int $axis = 0): array {}

    /**
     * Rotates the elements by $shift along $axis, or in row-major order if it is null.
     * @phpstan-param int|array<int> $shift
     * @phpstan-param int|array<int>|null $axis
     */
    public function roll(int|array $shift, int|array|null $axis = null): DeviceArray {}

    /**
     * Repeats the whole array along each trailing axis.
     * @phpstan-param int|array<int> $repetitions
     */
    public function tile(int|array $repetitions): DeviceArray {}

    /**
     * Repeats each element along $axis, or of the flattened array if it is null. $repeats may have a count for each.
     * @phpstan-param DeviceArray|array<int>|int $repeats
     */
    public function repeat(DeviceArray|array|int $repeats, ?int $axis = null): DeviceArray {}

    /**
     * Extends the axes by $width: a number, [$before, $after], or such a pair for each axis.
     * $mode is constant, edge, reflect or wrap.
     * @phpstan-param int|array<int|array<int>> $width
     * @phpstan-param array{float, float}|int|float|bool|string $value
     */
    public function pad(
        int|array $width,
        string $mode = "constant",
        array|int|float|bool|string $value = 0
    ): DeviceArray {}

    /** Zeroes the elements above diagonal $k of the last two axes. */
    public function tril(int $k = 0): DeviceArray {}

    /** Zeroes the elements below diagonal $k of the last two axes. */
    public function triu(int $k = 0): DeviceArray {}

    /** Converts the elements to $type. Integers wrap; a float is truncated and clamped, and NaN becomes 0. */
    public function astype(string $type): DeviceArray {}

    /** Clamps the elements to [$low, $high]; a null bound is ignored. */
    public function clip(
        DeviceArray|int|float|bool|string|null $low,
        DeviceArray|int|float|bool|string|null $high
    ): DeviceArray {}

    /**
     * Selects $then where this array is nonzero, and $else elsewhere.
     * @phpstan-param DeviceArray|array{float, float}|int|float|bool|string $then
     * @phpstan-param DeviceArray|array{float, float}|int|float|bool|string $else
     */
    public function where(
        DeviceArray|array|int|float|bool|string $then,
        DeviceArray|array|int|float|bool|string $else
    ): DeviceArray {}

    /** Multiplies by $b and adds $c, with one rounding. */
    public function fma(DeviceArray|int|float|bool|string $b, DeviceArray|int|float|bool|string $c): DeviceArray {}

    /**
     * Adds, as + does.
     * @phpstan-param DeviceArray|array{float, float}|int|float|bool|string $b
     */
    public function add(DeviceArray|array|int|float|bool|string $b): DeviceArray {}

    /**
     * Subtracts, as - does.
     * @phpstan-param DeviceArray|array{float, float}|int|float|bool|string $b
     */
    public function sub(DeviceArray|array|int|float|bool|string $b): DeviceArray {}

    /**
     * Multiplies, as * does.
     * @phpstan-param DeviceArray|array{float, float}|int|float|bool|string $b
     */
    public function mul(DeviceArray|array|int|float|bool|string $b): DeviceArray {}

    /**
     * Divides, as / does. The result is floating-point.
     * @phpstan-param DeviceArray|array{float, float}|int|float|bool|string $b
     */
    public function div(DeviceArray|array|int|float|bool|string $b): DeviceArray {}

    /**
     * Raises to a power, as ** does.
     * @phpstan-param DeviceArray|array{float, float}|int|float|bool|string $b
     */
    public function pow(DeviceArray|array|int|float|bool|string $b): DeviceArray {}

    /** Returns the remainder with the dividend's sign, as % does. For integers, % 0 is 0. */
    public function mod(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Divides and rounds toward negative infinity. For integers, division by 0 gives 0. */
    public function floorDiv(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the remainder of floorDiv(), which has the divisor's sign. */
    public function floorMod(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the bitwise AND, as & does. */
    public function and(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the bitwise OR, as | does. */
    public function or(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the bitwise XOR, as ^ does. */
    public function xor(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Shifts left, as << does. */
    public function shl(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Shifts right, as >> does. */
    public function shr(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /**
     * Returns a mask of the elements equal to $b.
     * @phpstan-param DeviceArray|array{float, float}|int|float|bool|string $b
     */
    public function eq(DeviceArray|array|int|float|bool|string $b): DeviceArray {}

    /**
     * Returns a mask of the elements not equal to $b.
     * @phpstan-param DeviceArray|array{float, float}|int|float|bool|string $b
     */
    public function ne(DeviceArray|array|int|float|bool|string $b): DeviceArray {}

    /** Returns a mask of the elements that are less than $b. */
    public function lt(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns a mask of the elements that are less than or equal to $b. */
    public function le(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns a mask of the elements that are greater than $b. */
    public function gt(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns a mask of the elements that are greater than or equal to $b. */
    public function ge(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the element-wise minimum; NaN propagates. */
    public function minimum(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the element-wise maximum; NaN propagates. */
    public function maximum(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the angle of the point ($b, this). */
    public function atan2(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns atan2() divided by pi. */
    public function atan2pi(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the magnitude of each element with the sign of $b. */
    public function copysign(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the positive difference, max(this - $b, 0). */
    public function fdim(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the element-wise maximum; NaN is ignored. */
    public function fmax(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the element-wise minimum; NaN is ignored. */
    public function fmin(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the floating-point remainder with the dividend's sign. */
    public function fmod(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the Euclidean norm of (this, $b), without intermediate overflow. */
    public function hypot(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns log(exp(this) + exp($b)), without intermediate overflow. */
    public function logAddExp(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the next floating-point value after each element in the direction of $b. */
    public function nextAfter(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Returns the IEEE 754 remainder: the signed distance from the nearest multiple of $b. */
    public function remainder(DeviceArray|int|float|bool|string $b): DeviceArray {}

    /** Inverts the bits, or a bool, as ~ does. */
    public function not(): DeviceArray {}

    /** Returns the absolute value. */
    public function abs(): DeviceArray {}

    /** Returns the real parts, which for a real array are its elements. */
    public function real(): DeviceArray {}

    /** Returns the imaginary parts, which for a real array are zeros. */
    public function imag(): DeviceArray {}

    /** Returns the complex conjugates. */
    public function conj(): DeviceArray {}

    /** Returns the angles in the complex plane, from -pi to pi. */
    public function angle(): DeviceArray {}

    /** Returns -1, 0 or 1, or NaN for NaN. For a complex array, divides by abs(). */
    public function sign(): DeviceArray {}

    /** Returns a mask of the elements that are NaN. */
    public function isnan(): DeviceArray {}

    /** Returns a mask of the elements that are infinite. */
    public function isinf(): DeviceArray {}

    /** Returns a mask of the elements that are neither infinite nor NaN. */
    public function isfinite(): DeviceArray {}

    /** Returns a mask of the elements whose sign bit is set, including -0.0. */
    public function signbit(): DeviceArray {}

    /** Rounds up. */
    public function ceil(): DeviceArray {}

    /** Rounds down. */
    public function floor(): DeviceArray {}

    /** Rounds to the nearest integer, with ties to even. */
    public function rint(): DeviceArray {}

    /** Rounds to the nearest integer, with ties away from zero. */
    public function round(): DeviceArray {}

    /** Rounds toward zero. */
    public function trunc(): DeviceArray {}

    /** Returns the cube root. */
    public function cbrt(): DeviceArray {}

    /** Returns the square root. */
    public function sqrt(): DeviceArray {}

    /** Returns the reciprocal square root. */
    public function rsqrt(): DeviceArray {}

    /** Converts radians to degrees. */
    public function degrees(): DeviceArray {}

    /** Converts degrees to radians. */
    public function radians(): DeviceArray {}

    /** Returns the error function. */
    public function erf(): DeviceArray {}

    /** Returns 1 - erf(). */
    public function erfc(): DeviceArray {}

    /** Raises e to each element. */
    public function exp(): DeviceArray {}

    /** Raises 2 to each element. */
    public function exp2(): DeviceArray {}

    /** Raises 10 to each element. */
    public function exp10(): DeviceArray {}

    /** Returns exp() - 1, accurately near 0. */
    public function expm1(): DeviceArray {}

    /** Returns the natural logarithm. */
    public function log(): DeviceArray {}

    /** Returns the logarithm to base 2. */
    public function log2(): DeviceArray {}

    /** Returns the logarithm to base 10. */
    public function log10(): DeviceArray {}

    /** Returns the logarithm of 1 + this, accurately near 0. */
    public function log1p(): DeviceArray {}

    /** Returns the binary exponent. */
    public function logb(): DeviceArray {}

    /** Returns the gamma function. */
    public function tgamma(): DeviceArray {}

    /** Returns the logarithm of the gamma function's absolute value. */
    public function lgamma(): DeviceArray {}

    /** Returns the sine. */
    public function sin(): DeviceArray {}

    /** Returns the hyperbolic sine. */
    public function sinh(): DeviceArray {}

    /** Returns the sine of pi times each element. */
    public function sinpi(): DeviceArray {}

    /** Returns the inverse sine. */
    public function asin(): DeviceArray {}

    /** Returns the inverse hyperbolic sine. */
    public function asinh(): DeviceArray {}

    /** Returns the inverse sine divided by pi. */
    public function asinpi(): DeviceArray {}

    /** Returns the cosine. */
    public function cos(): DeviceArray {}

    /** Returns the hyperbolic cosine. */
    public function cosh(): DeviceArray {}

    /** Returns the cosine of pi times each element. */
    public function cospi(): DeviceArray {}

    /** Returns the inverse cosine. */
    public function acos(): DeviceArray {}

    /** Returns the inverse hyperbolic cosine. */
    public function acosh(): DeviceArray {}

    /** Returns the inverse cosine divided by pi. */
    public function acospi(): DeviceArray {}

    /** Returns the tangent. */
    public function tan(): DeviceArray {}

    /** Returns the hyperbolic tangent. */
    public function tanh(): DeviceArray {}

    /** Returns the tangent of pi times each element. */
    public function tanpi(): DeviceArray {}

    /** Returns the inverse tangent. */
    public function atan(): DeviceArray {}

    /** Returns the inverse hyperbolic tangent. */
    public function atanh(): DeviceArray {}

    /** Returns the inverse tangent divided by pi. */
    public function atanpi(): DeviceArray {}

    /** Returns the logistic function, 1 / (1 + exp(-this)). */
    public function sigmoid(): DeviceArray {}

    /** Returns the Gaussian error linear unit, in its exact form with erf(). */
    public function gelu(): DeviceArray {}

    /** Returns exp() divided by its sum along $axis, without intermediate overflow. */
    public function softmax(int $axis = -1): DeviceArray {}

    /** Returns the logarithm of softmax(), without intermediate underflow. */
    public function logSoftmax(int $axis = -1): DeviceArray {}

    /** Normalizes the last axis to a mean of 0 and a variance of 1, multiplies by $weight and adds $bias. */
    public function layerNorm(
        ?DeviceArray $weight = null,
        ?DeviceArray $bias = null,
        float $epsilon = 1e-5
    ): DeviceArray {}

    /**
     * Returns the sum; integers are accumulated in 64 bits.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray
     *     : ($keepDims is true ? DeviceArray : __benevolent<DeviceArray|int|float|string>))
     */
    public function sum(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|int|float|string {}

    /**
     * Returns the product; integers are accumulated in 64 bits.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray
     *     : ($keepDims is true ? DeviceArray : __benevolent<DeviceArray|int|float|string>))
     */
    public function prod(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|int|float|string {}

    /**
     * Returns the arithmetic mean.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray
     *     : ($keepDims is true ? DeviceArray : __benevolent<DeviceArray|float>))
     */
    public function mean(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|float {}

    /**
     * Returns the variance, with the element count minus $ddof as its divisor.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray : ($keepDims is true ? DeviceArray : float))
     */
    public function var(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false,
        int $ddof = 0
    ): DeviceArray|float {}

    /**
     * Returns the square root of var().
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray : ($keepDims is true ? DeviceArray : float))
     */
    public function std(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false,
        int $ddof = 0
    ): DeviceArray|float {}

    /**
     * Returns the Euclidean norm.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray : ($keepDims is true ? DeviceArray : float))
     */
    public function norm(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|float {}

    /**
     * Returns the logarithm of the sum of exp(), without intermediate overflow.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray : ($keepDims is true ? DeviceArray : float))
     */
    public function logSumExp(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|float {}

    /**
     * Returns the median; NaN propagates.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray : ($keepDims is true ? DeviceArray : float))
     */
    public function median(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|float {}

    /**
     * Returns the linearly interpolated quantile for the probability $q; a list of probabilities adds a first axis.
     * @phpstan-param float|array<float|int|numeric-string> $q
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($q is array ? DeviceArray
     *     : ($axis is not null ? DeviceArray : ($keepDims is true ? DeviceArray : float)))
     */
    public function quantile(
        float|array $q,
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|float {}

    /**
     * Returns the minimum; NaN propagates.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray : ($keepDims is true ? DeviceArray : int|float|bool|string))
     */
    public function min(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|int|float|bool|string {}

    /**
     * Returns the maximum; NaN propagates.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray : ($keepDims is true ? DeviceArray : int|float|bool|string))
     */
    public function max(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|int|float|bool|string {}

    /**
     * Returns the index of the first minimum; without $axis, the flat row-major index.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray : ($keepDims is true ? DeviceArray : int))
     */
    public function argmin(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|int {}

    /**
     * Returns the index of the first maximum; without $axis, the flat row-major index.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray : ($keepDims is true ? DeviceArray : int))
     */
    public function argmax(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|int {}

    /**
     * Returns true if any element is nonzero.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray : ($keepDims is true ? DeviceArray : bool))
     */
    public function any(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|bool {}

    /**
     * Returns true if every element is nonzero.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray : ($keepDims is true ? DeviceArray : bool))
     */
    public function all(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|bool {}

    /**
     * Reduces the elements, in an unspecified order, with an OpenCL C expression of a and b.
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($axis is not null ? DeviceArray : ($keepDims is true ? DeviceArray : int|float|bool|string))
     */
    public function reduce(
        string $expression,
        mixed $identity,
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|int|float|bool|string {}

    /**
     * Returns the covariance matrix of the rows, or columns, of this array and $y. That of one vector is a number.
     * @phpstan-return ($y is null ? __benevolent<DeviceArray|float> : DeviceArray)
     */
    public function cov(?DeviceArray $y = null, bool $rowVar = true, int $ddof = 1): DeviceArray|float {}

    /**
     * Returns the matrix of Pearson correlation coefficients, for the same variables as cov().
     * @phpstan-return ($y is null ? __benevolent<DeviceArray|float> : DeviceArray)
     */
    public function corrcoef(?DeviceArray $y = null, bool $rowVar = true): DeviceArray|float {}

    /** Returns the matrix of the products of each element with each element of $b. */
    public function outer(DeviceArray $b): DeviceArray {}

    /**
     * Sums products over the last $axes axes of this array and the first of $b, or over a pair of lists of axes.
     * @phpstan-param int|array{int|array<int>, int|array<int>} $axes
     * @phpstan-return __benevolent<DeviceArray|int|float|bool|string>
     */
    public function tensordot(DeviceArray $b, int|array $axes = 2): DeviceArray|int|float|bool|string {}

    /**
     * Loads a NumPy .npy file, reading it in chunks. With $mapped, processes on a CPU device share its memory.
     * @param resource|null $queue
     */
    public static function fromNpy(string $path, $queue = null, bool $mapped = false): DeviceArray {}

    /**
     * Loads the arrays of a NumPy .npz file by name. Needs the zip extension.
     * @param resource|null $queue
     * @phpstan-return array<DeviceArray>
     */
    public static function fromNpz(string $path, $queue = null): array {}

    /**
     * Loads the arrays of a safetensors file by name. With $mapped, processes on a CPU device share their memory.
     * @param resource|null $queue
     * @phpstan-return array<DeviceArray>
     */
    public static function fromSafetensors(string $path, $queue = null, bool $mapped = false): array {}

    /**
     * Loads raw little-endian elements in row-major order, starting at $offset bytes.
     * @phpstan-param int|array<int> $shape
     * @param resource|null $queue
     */
    public static function fromFile(
        string $path,
        string $type,
        int|array $shape,
        int $offset = 0,
        $queue = null
    ): DeviceArray {}

    /** Saves a NumPy .npy file. A failure leaves an existing file unchanged. */
    public function toNpy(string $path): void {}

    /**
     * Saves a safetensors file, with the keys of $arrays as names. A failure leaves an existing file unchanged.
     * @phpstan-param array<DeviceArray> $arrays
     */
    public static function toSafetensors(string $path, array $arrays): void {}

    /**
     * Returns a snapshot of this worker's persistent arrays for $key, which $make creates if they are missing.
     * @phpstan-template T of DeviceArray|array<DeviceArray|string>
     * @phpstan-param callable(): T $make
     * @phpstan-return T
     */
    public static function persistent(string $key, callable $make): DeviceArray|array {}

    /** Removes this worker's persistent arrays for $key, and returns whether they existed. */
    public static function forget(string $key): bool {}

    /**
     * Returns this worker's counts of launches and kernel builds, and the sizes of its array buffers.
     * @phpstan-return array{launch_count: int, compile_count: int, binary_cache_hit_count: int,
     *     allocated_bytes: int, idle_bytes: int}
     */
    public static function getStatistics(): array {}

    /**
     * Multiplies vectors, matrices or batches of them. Integers widen as in sum(). Two vectors yield a scalar.
     * @phpstan-return __benevolent<DeviceArray|int|float|bool|string>
     */
    public function matmul(DeviceArray $b): DeviceArray|int|float|bool|string {}

    /**
     * Multiplies as matmul() does, for vectors and matrices.
     * @phpstan-return __benevolent<DeviceArray|int|float|bool|string>
     */
    public function dot(DeviceArray $b): DeviceArray|int|float|bool|string {}

    /**
     * Computes softmax(query @ transpose(key) * scale + mask) @ value, without storing the scores.
     * A bool mask is true for the keys to attend to. The default scale is 1 / sqrt(D) for a query [..., L, D].
     */
    public static function attention(
        DeviceArray $query,
        DeviceArray $key,
        DeviceArray $value,
        ?DeviceArray $mask = null,
        bool $causal = false,
        ?float $scale = null,
    ): DeviceArray {}

    /** Returns the cumulative sum along $axis; integers are accumulated in 64 bits. */
    public function cumsum(int $axis = -1): DeviceArray {}

    /** Returns the cumulative product along $axis; integers are accumulated in 64 bits. */
    public function cumprod(int $axis = -1): DeviceArray {}

    /** Returns the differences of adjacent elements along $axis, taken $n times. */
    public function diff(int $n = 1, int $axis = -1): DeviceArray {}

    /** Returns y along $axis, where y[0] = this[0] and y[i] = $coefficient[i] * y[i - 1] + this[i]. */
    public function linearRecurrence(DeviceArray|int|float|bool|string $coefficient, int $axis = -1): DeviceArray {}

    /** Returns the inclusive scan along $axis with an associative OpenCL C expression of a and b. */
    public function scan(string $expression, mixed $identity, int $axis = -1): DeviceArray {}

    /** Sorts along $axis. NaN sorts last. */
    public function sort(int $axis = -1, bool $descending = false): DeviceArray {}

    /** Returns the indices that sort $axis. The sort is stable. */
    public function argsort(int $axis = -1, bool $descending = false): DeviceArray {}

    /**
     * Returns the $k largest or smallest elements along $axis, sorted, and their indices.
     * @phpstan-return array{DeviceArray, DeviceArray}
     */
    public function topK(int $k, int $axis = -1, bool $largest = true): array {}

    /** Returns the distinct elements, sorted. */
    public function unique(): DeviceArray {}

    /**
     * Returns unique(), and how often each of its elements occurs.
     * @phpstan-return array{DeviceArray, DeviceArray}
     */
    public function uniqueCounts(): array {}

    /**
     * Returns unique(), and for each element of this array its index there.
     * @phpstan-return array{DeviceArray, DeviceArray}
     */
    public function uniqueInverse(): array {}

    /**
     * Returns the indices at which inserting $values keeps this vector sorted: before equal elements, or after them.
     * @phpstan-param DeviceArray|array<mixed>|int|float|bool|string $values
     * @phpstan-param 'left'|'right' $side
     * @phpstan-return ($values is scalar ? int : DeviceArray)
     */
    public function searchSorted(
        DeviceArray|array|int|float|bool|string $values,
        string $side = "left"
    ): DeviceArray|int {}

    /**
     * Returns a mask of the elements that equal one of $values.
     * @phpstan-param DeviceArray|array<mixed>|int|float|bool|string $values
     */
    public function isin(DeviceArray|array|int|float|bool|string $values): DeviceArray {}

    /** Selects the elements or rows where $mask is true. */
    public function filter(DeviceArray $mask): DeviceArray {}

    /**
     * Gathers the elements at $indices along $axis.
     * @phpstan-param DeviceArray|array<mixed> $indices
     */
    public function take(DeviceArray|array $indices, int $axis = 0): DeviceArray {}

    /**
     * Returns a copy with $values scattered to $indices of the first axis; a duplicate index gets its last value.
     * @phpstan-param DeviceArray|array<mixed> $indices
     */
    public function put(DeviceArray|array $indices, mixed $values): DeviceArray {}

    /**
     * Returns a copy in which $reduce, which is add, min or max, combines $values with the rows at $indices.
     * @phpstan-param DeviceArray|array<mixed> $indices
     */
    public function scatter(DeviceArray|array $indices, mixed $values, string $reduce): DeviceArray {}

    /**
     * Gathers from each line along $axis the elements at its own $indices, such as those of argsort().
     * @phpstan-param DeviceArray|array<mixed> $indices
     */
    public function takeAlongAxis(DeviceArray|array $indices, int $axis = -1): DeviceArray {}

    /**
     * Returns, for each axis, the indices of the nonzero elements.
     * @phpstan-return list<DeviceArray>
     */
    public function nonzero(): array {}

    /** Counts the occurrences of each non-negative integer, or sums its $weights, of the shape [n] or [n, d]. */
    public function bincount(?DeviceArray $weights = null, int $minLength = 0): DeviceArray {}

    /**
     * Returns the counts and the edges of $bins bins of equal width over $range, or of the bins between given edges.
     * @phpstan-param DeviceArray|int|array<int|float|numeric-string> $bins
     * @phpstan-param array{int|float|numeric-string, int|float|numeric-string}|null $range
     * @phpstan-return array{DeviceArray, DeviceArray}
     */
    public function histogram(DeviceArray|int|array $bins = 10, ?array $range = null): array {}

    /**
     * Adds $rows to the end of the first axis, in place.
     * @phpstan-param DeviceArray|array<mixed> $rows
     */
    public function append(DeviceArray|array $rows): void {}

    /** Returns the length of the first axis. */
    public function count(): int {}

    /**
     * Iterates over the first axis of a snapshot.
     * @phpstan-return \Iterator<int, mixed>
     */
    public function getIterator(): \Iterator {}

    /** Returns true if $offset is a valid subscript. */
    public function offsetExists(mixed $offset): bool {}

    /** Returns an element, or a snapshot of the subarray at $offset. */
    public function offsetGet(mixed $offset): mixed {}

    /** Assigns a number, nested PHP arrays or a DeviceArray, broadcast to the subarray at $offset. Null appends a row. */
    public function offsetSet(mixed $offset, mixed $value): void {}

    /** Throws, since elements cannot be removed. */
    public function offsetUnset(mixed $offset): void {}

    /**
     * Returns the same value as toArray().
     * @implementation-alias OpenCL\DeviceArray::toArray
     */
    public function jsonSerialize(): mixed {}

    /**
     * Convolves the trailing axes with a $kernel of one to three axes. $mode is full, same or valid.
     * @phpstan-param DeviceArray|array<mixed> $kernel
     */
    public function convolve(DeviceArray|array $kernel, string $mode = "full"): DeviceArray {}

    /**
     * Like convolve(), with $kernel reversed and conjugated.
     * @phpstan-param DeviceArray|array<mixed> $kernel
     */
    public function correlate(DeviceArray|array $kernel, string $mode = "full"): DeviceArray {}

    /**
     * Resamples [height, width] or [height, width, channels]. $filter is nearest, bilinear, bicubic or lanczos.
     * With $alpha, the last of four channels is the opacity.
     */
    public function resize(int $height, int $width, string $filter = "bilinear", bool $alpha = true): DeviceArray {}
}

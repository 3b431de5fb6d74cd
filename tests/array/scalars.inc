<?php

// Scalar arithmetic of the reference implementation. Integers and bools are PHP ints; a ulong is the int with the same
// bits.

namespace OpenCL\Tests\Arrays;

const BITS = [
    'bool' => 1, 'char' => 8, 'uchar' => 8, 'short' => 16, 'ushort' => 16, 'int' => 32, 'uint' => 32,
    'long' => 64, 'ulong' => 64, 'half' => 16, 'float' => 32, 'double' => 64,
];
const EPSILON = ['half' => 2 ** -10, 'float' => 2 ** -23, 'double' => 2 ** -52];
const MAX_FINITE = ['half' => 65504.0, 'float' => 3.4028234663852886e38, 'double' => PHP_FLOAT_MAX];

function is_floating($type)
{
    return isset(EPSILON[$type]);
}

function is_signed($type)
{
    return in_array($type, ['char', 'short', 'int', 'long']);
}

function shift_right_logical($bits, $count)
{
    return $count === 0 ? $bits : ($bits >> $count) & (PHP_INT_MAX >> ($count - 1));
}

function wrap_integer($bits, $type)
{
    $unused_bits = 64 - BITS[$type];
    return is_signed($type)
        ? $bits << $unused_bits >> $unused_bits
        : shift_right_logical($bits << $unused_bits, $unused_bits);
}

// Wraps modulo 2^64, whereas PHP's operators overflow to float
function add_int64($a, $b)
{
    $low = ($a & 0xFFFFFFFF) + ($b & 0xFFFFFFFF);
    return (($a >> 32) + ($b >> 32) + ($low >> 32)) << 32 | $low & 0xFFFFFFFF;
}

function subtract_int64($a, $b)
{
    return add_int64($a, add_int64(~$b, 1));
}

function multiply_int64($a, $b)
{
    $product = 0;
    for ($shift = 0; $shift < 64; $shift += 16) {
        $digit = $b >> $shift & 0xFFFF;
        $product = add_int64($product, add_int64(($a & 0xFFFFFFFF) * $digit, ($a >> 32) * $digit << 32) << $shift);
    }
    return $product;
}

function pow_int64($base, $exponent)
{
    if ($exponent === 0) {
        return 1;
    }
    $even_power = pow_int64(multiply_int64($base, $base), shift_right_logical($exponent, 1));
    return multiply_int64($even_power, $exponent & 1 ? $base : 1);
}

// Three-way comparison by value of two integers whose types may differ
function compare_integers($a, $a_type, $b, $b_type)
{
    return [$a_type === 'ulong' && $a < 0, $a] <=> [$b_type === 'ulong' && $b < 0, $b];
}

function mod_integers($a, $b, $type)
{
    if ($b === 0 || $type !== 'ulong') {
        return $b === 0 ? 0 : $a % $b;
    }
    $remainder = $b < 0 ? $a : shift_right_logical($a, 1) % $b << 1 | $a & 1;
    return compare_integers($remainder, $type, $b, $type) >= 0 ? subtract_int64($remainder, $b) : $remainder;
}

function get_float_bits($number)
{
    return unpack('q', pack('d', $number))[1];
}

function copysign($number, $sign_source)
{
    return get_float_bits($sign_source) < 0 ? -abs($number) : abs($number);
}

function rint($number)
{
    return abs($number) < 2 ** 52 ? copysign(abs($number) + 2.0 ** 52 - 2.0 ** 52, $number) : $number;
}

function trunc($number)
{
    return $number < 0 ? ceil($number) : floor($number);
}

function round_to_type($number, $type)
{
    if ($type !== 'half' || !is_finite($number)) {
        return $type === 'float' ? unpack('f', pack('f', $number))[1] : $number;
    }
    $ulp = 2.0 ** (max((get_float_bits($number) >> 52 & 0x7FF) - 1023, -14) - 10);
    $rounded = rint($number / $ulp) * $ulp;
    return abs($rounded) > MAX_FINITE['half'] ? $number * INF : $rounded;
}

// Folds the bits that exceed a double's precision into a sticky bit, so that the result is rounded only once
function integer_to_float($bits, $from, $to)
{
    $is_negative = $bits < 0 && $from !== 'ulong';
    $magnitude = $is_negative ? subtract_int64(0, $bits) : $bits;
    $dropped_bits = $to === 'double' ? (int) ($magnitude < 0) : (shift_right_logical($magnitude, 53) ? 11 : 0);
    $sticky_bit = (int) (($magnitude & (1 << $dropped_bits) - 1) !== 0);
    $number = (shift_right_logical($magnitude, $dropped_bits) | $sticky_bit) * 2.0 ** $dropped_bits;
    return round_to_type($is_negative ? -$number : $number, $to);
}

function float_to_integer($number, $type)
{
    $max_value = shift_right_logical(-1, 64 - BITS[$type] + (int) is_signed($type));
    $limit = 2.0 ** (BITS[$type] - (int) is_signed($type));
    return match (true) {
        is_nan($number) => 0,
        $number >= $limit => $max_value,
        $number <= (is_signed($type) ? -$limit : 0) => is_signed($type) ? ~$max_value : 0,
        default => (int) ($number >= 2.0 ** 63 ? $number - 2.0 ** 64 : $number),
    };
}

function convert_value($value, $from, $to)
{
    return match (true) {
        $to === 'bool' => (int) ($value != 0),
        is_floating($to) => is_floating($from) ? round_to_type($value, $to) : integer_to_float($value, $from, $to),
        default => is_floating($from) ? float_to_integer($value, $to) : wrap_integer($value, $to),
    };
}

// Converts `$value` to the PHP value that DeviceArray accepts and returns for `$type`
function to_php($value, $type)
{
    return $type === 'bool' ? (bool) $value : ($type === 'ulong' && $value < 0 ? sprintf('%u', $value) : $value);
}

function apply_float_op($method, $a, $b = null)
{
    return match ($method) {
        'add' => $a + $b,
        'sub' => $a - $b,
        'mul' => $a * $b,
        'div' => fdiv($a, $b),
        'mod' => fmod($a, $b),
        'minimum' => $a < $b || is_nan($a) ? $a : $b,
        'maximum' => $a > $b || is_nan($a) ? $a : $b,
        'sign' => $a == 0 || is_nan($a) ? $a : copysign(1.0, $a),
        'rint' => rint($a),
        'trunc' => trunc($a),
        'round' => abs($a - trunc($a)) === 0.5 ? $a + copysign(0.5, $a) : rint($a),
        // PHP 8.4 deprecates a negative power of 0 in pow()
        'pow' => (function_exists('fpow') ? 'fpow' : 'pow')(...array_slice(func_get_args(), 1)),
        default => $method(...array_slice(func_get_args(), 1)),
    };
}

function apply_integer_op($method, $type, $a, $b = null)
{
    $is_shifted_out = $b < 0 || $b >= BITS[$type];
    return wrap_integer(match ($method) {
        'add' => $type === 'bool' ? $a | $b : add_int64($a, $b),
        'sub' => subtract_int64($a, $b),
        'mul' => multiply_int64($a, $b),
        'pow' => pow_int64($a, $b),
        'mod' => mod_integers($a, $b, $type),
        'and' => $a & $b,
        'or' => $a | $b,
        'xor' => $a ^ $b,
        'not' => ~$a,
        'shl' => $is_shifted_out ? 0 : $a << $b,
        'shr' => is_signed($type)
            ? $a >> ($is_shifted_out ? 63 : $b)
            : ($is_shifted_out ? 0 : shift_right_logical($a, $b)),
        'minimum' => compare_integers($a, $type, $b, $type) < 0 ? $a : $b,
        'maximum' => compare_integers($a, $type, $b, $type) > 0 ? $a : $b,
        'abs' => is_signed($type) && $a < 0 ? subtract_int64(0, $a) : $a,
        'sign' => compare_integers($a, $type, 0, $type),
        'ceil', 'floor', 'rint', 'round', 'trunc' => $a,
    }, $type);
}

function apply_predicate($method, $a, $b = null)
{
    return (int) match ($method) {
        'eq' => $a == $b,
        'ne' => $a != $b,
        'lt' => $a < $b,
        'le' => $a <= $b,
        'gt' => $a > $b,
        'ge' => $a >= $b,
        'isnan' => is_nan($a),
        'isinf' => is_infinite($a),
        'isfinite' => is_finite($a),
    };
}

<?php

namespace OpenCL\Tests\Arrays;

use DomainException;
use OpenCL\DeviceArray;

require_once __DIR__ . '/scalars.inc';

// The reference implementation of DeviceArray, element by element in PHP. Throws DomainException for an operation that
// DeviceArray must reject.
final class ReferenceArray
{
    public const COMPARISONS = ['eq', 'ne', 'lt', 'le', 'gt', 'ge'];
    public const PREDICATES = ['isnan', 'isinf', 'isfinite'];
    public const BITWISE = ['and', 'or', 'xor', 'shl', 'shr', 'not'];
    private const FLOATING = ['div', 'sqrt', 'exp', 'log', 'sin', 'tanh', 'atan2', 'hypot'];

    // False if an integer operand was rounded to a PHP float. mixed_types.phpt covers such operands.
    public bool $is_exact = true;

    public function __construct(public string $type, public array $shape, public array $values)
    {
    }

    public function toDevice($queue = null)
    {
        $values = array_map(fn ($value) => to_php($value, $this->type), $this->values);
        return DeviceArray::from($values, $this->type, $queue)->reshape($this->shape);
    }

    // `$map_coordinates` maps the coordinates of a result element to coordinates in this array
    private function gather($shape, $map_coordinates)
    {
        $values = [];
        for ($flat_index = 0, $count = array_product($shape); $flat_index < $count; $flat_index++) {
            for ($coordinates = $shape, $quotient = $flat_index, $axis = count($shape); $axis-- > 0;) {
                [$coordinates[$axis], $quotient] = [$quotient % $shape[$axis], intdiv($quotient, $shape[$axis])];
            }
            [$coordinates, $offset] = [$map_coordinates($coordinates), 0];
            foreach ($this->shape as $axis => $size) {
                $offset = $offset * $size + ($size === 1 ? 0 : $coordinates[$axis]);
            }
            $values[] = $this->values[$offset];
        }
        return new self($this->type, $shape, $values);
    }

    public static function broadcastShapes($arrays)
    {
        $reversed = [];
        foreach ($arrays as $array) {
            foreach (array_reverse($array->shape) as $axis => $size) {
                $reversed[$axis] = ($reversed[$axis] ?? 1) === 1 ? $size : $reversed[$axis];
            }
        }
        return array_reverse($reversed);
    }

    public function broadcast($shape)
    {
        $added_rank = count($shape) - count($this->shape);
        return $shape === $this->shape
            ? $this
            : $this->gather($shape, fn ($coordinates) => array_slice($coordinates, $added_rank));
    }

    public function reshape($shape)
    {
        return new self($this->type, $shape, $this->values);
    }

    public function transpose($axes)
    {
        $shape = array_map(fn ($axis) => $this->shape[$axis], $axes);
        return $this->gather($shape, fn ($coordinates) => array_combine($axes, $coordinates));
    }

    public function slice($offset, $length, $step, $axis)
    {
        $map_coordinates = fn ($coordinates) => [$axis => $offset + $coordinates[$axis] * $step] + $coordinates;
        return $this->gather(array_replace($this->shape, [$axis => $length]), $map_coordinates);
    }

    public function offsetGet($index)
    {
        return $this->gather(array_slice($this->shape, 1), fn ($coordinates) => [$index, ...$coordinates]);
    }

    // Returns one list of input values for each result of a reduction along `$axis`
    public function splitAlongAxis($axis)
    {
        if ($axis === null) {
            return [$this->values];
        }
        $other_sizes = array_diff_key($this->shape, [$axis => 0]);
        return $this->shape[$axis] === 0
            ? array_fill(0, array_product($other_sizes), [])
            : array_chunk($this->transpose([...array_keys($other_sizes), $axis])->values, $this->shape[$axis]);
    }

    public function astype($type)
    {
        $values = array_map(fn ($value) => convert_value($value, $this->type, $type), $this->values);
        return new self($type, $this->shape, $values);
    }

    public static function getFloatingType($type)
    {
        return is_floating($type) ? $type : (BITS[$type] > 16 ? 'double' : 'float');
    }

    // Returns the narrowest type that represents every value of the integer types in `$types`
    private static function promoteIntegerTypes($types)
    {
        $can_represent = fn ($wide, $narrow) => is_signed($wide) === is_signed($narrow)
            ? BITS[$wide] >= BITS[$narrow]
            : is_signed($wide) && BITS[$wide] > BITS[$narrow];
        foreach (['bool', 'uchar', 'char', 'ushort', 'short', 'uint', 'int', 'ulong', 'long'] as $wide) {
            if (!array_filter($types, fn ($narrow) => !$can_represent($wide, $narrow))) {
                return $wide;
            }
        }
        return 'double';
    }

    private static function getCommonType($operands, $requires_floating)
    {
        $types = array_column(array_filter($operands, 'is_object'), 'type');
        $floating = array_filter($types, is_floating(...));
        if (!$floating && ($requires_floating || array_filter($operands, 'is_float'))) {
            $floating = array_map(self::getFloatingType(...), $types) ?: ['float'];
        }
        if ($floating) {
            $floating[] = array_filter($types, fn ($type) => !is_floating($type) && BITS[$type] > 8) ? 'float' : 'half';
            return array_key_last(array_intersect_key(EPSILON, array_flip($floating)));
        }
        $type = self::promoteIntegerTypes($types);
        return $type === 'bool' && array_filter($operands, 'is_int') ? 'long' : $type;
    }

    private static function convertOperand($operand, $type)
    {
        if (is_object($operand)) {
            return $operand->astype($type);
        }
        $value = is_float($operand) ? round_to_type($operand, $type) : convert_value((int) $operand, 'long', $type);
        $fits = is_floating($type)
            ? is_finite($value) || !is_finite($operand)
            : compare_integers($value, $type, (int) $operand, 'long') === 0;
        return $fits ? new self($type, [], [$value]) : throw new DomainException();
    }

    // Converts array operands to double, since an integer array is not rounded to `$type` before the operation
    private static function widenOperands($operands, $type)
    {
        return array_map(
            fn ($operand) => self::convertOperand($operand, is_object($operand) ? 'double' : $type),
            $operands,
        );
    }

    private static function isExactInDouble($operands)
    {
        $is_rounded = fn ($operand) => is_object($operand) && !is_floating($operand->type)
            && array_filter(
                $operand->values,
                fn ($value) => abs(convert_value($value, $operand->type, 'double')) >= 2 ** 53,
            );
        return !array_filter($operands, $is_rounded);
    }

    private static function mapElements($type, $operands, $function)
    {
        $shape = self::broadcastShapes($operands);
        $columns = array_map(fn ($operand) => $operand->broadcast($shape)->values, $operands);
        return new self($type, $shape, array_map($function, ...$columns));
    }

    public function where($then, $else)
    {
        $type = self::getCommonType([$then, $else], false);
        $operands = [$this, self::convertOperand($then, $type), self::convertOperand($else, $type)];
        return self::mapElements($type, $operands, fn ($condition, $a, $b) => $condition != 0 ? $a : $b);
    }

    // Integers compare by value, regardless of width and signedness
    private function compareElements($method, $other)
    {
        $type = self::getCommonType([$this, $other], false);
        if (!is_floating($this->type) && !is_float($other) && !is_floating($other->type ?? 'long')) {
            $other = is_object($other) ? $other : self::convertOperand($other, 'long');
            $predicate = fn ($a, $b)
                => apply_predicate($method, compare_integers($a, $this->type, $b, $other->type), 0);
            return self::mapElements('bool', [$this, $other], $predicate);
        }
        $type = !is_object($other) && abs((float) $other) > MAX_FINITE[$type] ? 'float' : $type;
        $operands = self::widenOperands([$this, $other], is_floating($this->type) ? $type : 'double');
        $result = self::mapElements('bool', $operands, fn ($a, $b) => apply_predicate($method, $a, $b));
        $result->is_exact = self::isExactInDouble([$this, $other]);
        return $result;
    }

    public function __call($method, $arguments)
    {
        if (in_array($method, self::COMPARISONS)) {
            return $this->compareElements($method, ...$arguments);
        }
        if (in_array($method, self::PREDICATES)) {
            return self::mapElements('bool', [$this], fn ($value) => apply_predicate($method, $value));
        }
        $type = self::getCommonType([$this, ...$arguments], in_array($method, self::FLOATING));
        $type = $type === 'bool' && in_array($method, ['pow', 'mod', 'shl', 'shr']) ? 'char' : $type;
        if (
            (is_floating($type) && in_array($method, self::BITWISE)) || ($type === 'bool' && $method === 'sub')
            || ($method === 'pow' && !is_floating($type) && $this->hasNegativeExponent($arguments[0]))
        ) {
            throw new DomainException();
        }
        $operands = [$this, ...$arguments];
        if (is_floating($type)) {
            $compute = fn (...$values) => round_to_type(apply_float_op($method, ...$values), $type);
            $result = self::mapElements($type, self::widenOperands($operands, $type), $compute);
            $result->is_exact = !$arguments || self::isExactInDouble($operands);
            return $result;
        }
        $operands = array_map(fn ($operand) => self::convertOperand($operand, $type), $operands);
        return self::mapElements($type, $operands, fn (...$values) => apply_integer_op($method, $type, ...$values));
    }

    private function hasNegativeExponent($exponent)
    {
        return is_object($exponent)
            ? is_signed($exponent->type) && $this->values && $exponent->values && min($exponent->values) < 0
            : $exponent < 0;
    }
}

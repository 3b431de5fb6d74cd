<?php

declare(strict_types=1);

namespace OpenCL\Lint;

use OpenCL\DeviceArray;
use PHPStan\Type\BenevolentUnionType;
use PHPStan\Type\FloatType;
use PHPStan\Type\IntegerType;
use PHPStan\Type\ObjectType;
use PHPStan\Type\OperatorTypeSpecifyingExtension;
use PHPStan\Type\Type;

// PHPStan takes a single --autoload-file
require_once __DIR__ . '/ArrayInfo.php';
require_once __DIR__ . '/ArrayMethods.php';
require_once __DIR__ . '/ArrayUnaryOperators.php';

/** Tells PHPStan that an operator with a DeviceArray operand returns a DeviceArray. */
final class ArrayOperators implements OperatorTypeSpecifyingExtension
{
    public function isOperatorSupported(string $operatorSigil, Type $leftSide, Type $rightSide): bool
    {
        return self::acceptsAsArray($leftSide) || self::acceptsAsArray($rightSide);
    }

    public function specifyType(string $operatorSigil, Type $leftSide, Type $rightSide): Type
    {
        if (!ArrayInfo::isArray($leftSide) && !ArrayInfo::isArray($rightSide)) {
            return new BenevolentUnionType([new ObjectType(DeviceArray::class), new IntegerType(), new FloatType()]);
        }
        // A scalar has no effect on the shape or on a floating-point type
        $left = ArrayInfo::fromType(self::isScalar($leftSide) ? $rightSide : $leftSide);
        $right = ArrayInfo::fromType(self::isScalar($rightSide) ? $leftSide : $rightSide);
        $ndim = $left->ndim === null || $right->ndim === null ? null : max($left->ndim, $right->ndim);
        return (new ArrayInfo($ndim, $left->getCommonFloatingType($right)))->toType();
    }

    private static function isScalar(Type $type): bool
    {
        return $type->isScalar()->yes() && !self::acceptsAsArray($type);
    }

    /** The benevolent union is the result of a matmul() that could not be narrowed. */
    private static function acceptsAsArray(Type $type): bool
    {
        $types = $type instanceof BenevolentUnionType ? $type->getTypes() : [$type];
        return array_filter($types, ArrayInfo::isArray(...)) !== [];
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Lint;

use PHPStan\Type\Type;
use PHPStan\Type\UnaryOperatorTypeSpecifyingExtension;

/** Tells PHPStan that -, + and ~ of a DeviceArray return a DeviceArray. */
final class ArrayUnaryOperators implements UnaryOperatorTypeSpecifyingExtension
{
    public function isOperatorSupported(string $operatorSigil, Type $operand): bool
    {
        return ArrayInfo::isArray($operand);
    }

    public function specifyType(string $operatorSigil, Type $operand): Type
    {
        $array = ArrayInfo::fromType($operand);
        return (new ArrayInfo($array->ndim, $array->getFloatingType()))->toType();
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Lint;

use OpenCL\DeviceArray;
use PHPStan\Type\BooleanType;
use PHPStan\Type\Constant\ConstantIntegerType;
use PHPStan\Type\Constant\ConstantStringType;
use PHPStan\Type\FloatType;
use PHPStan\Type\Generic\GenericObjectType;
use PHPStan\Type\IntegerType;
use PHPStan\Type\ObjectType;
use PHPStan\Type\StringType;
use PHPStan\Type\Type;
use PHPStan\Type\TypeCombinator;

/** The type arguments of a DeviceArray<TNdim, TType>. Null means unknown. */
final class ArrayInfo
{
    private const FLOATING_TYPES = ['half', 'bfloat16', 'float', 'double'];

    public function __construct(public readonly ?int $ndim, public readonly ?string $elementType)
    {
    }

    public static function isArray(Type $type): bool
    {
        return (new ObjectType(DeviceArray::class))->isSuperTypeOf($type)->yes();
    }

    public static function getConstant(?Type $type): mixed
    {
        $values = $type?->getConstantScalarValues() ?? [];
        return count($values) === 1 ? $values[0] : null;
    }

    public static function fromType(Type $type): self
    {
        $getArgument = static fn (string $name): mixed
            => self::isArray($type) ? self::getConstant($type->getTemplateType(DeviceArray::class, $name)) : null;
        return new self($getArgument('TNdim'), $getArgument('TType'));
    }

    public function toType(): Type
    {
        return $this->ndim === null && $this->elementType === null
            ? new ObjectType(DeviceArray::class)
            : new GenericObjectType(DeviceArray::class, [
                $this->ndim === null ? new IntegerType() : new ConstantIntegerType($this->ndim),
                $this->elementType === null ? new StringType() : new ConstantStringType($this->elementType),
            ]);
    }

    /** Returns the element type if it is floating-point, which arithmetic preserves. */
    public function getFloatingType(): ?string
    {
        return in_array($this->elementType, self::FLOATING_TYPES, true) ? $this->elementType : null;
    }

    public function getCommonFloatingType(self $other): ?string
    {
        return $this->elementType === $other->elementType ? $this->getFloatingType() : null;
    }

    /** Returns the PHP type of an element or, with $isSum, of a sum. A ulong above PHP_INT_MAX is a string. */
    public function getScalarType(bool $isSum): ?Type
    {
        return match (true) {
            $this->elementType === null => null,
            str_starts_with($this->elementType, 'complex') => (new self(0, $this->elementType))->toType(),
            $this->getFloatingType() !== null => new FloatType(),
            $this->elementType === 'bool' && !$isSum => new BooleanType(),
            str_starts_with($this->elementType, $isSum ? 'u' : 'ulong')
                => TypeCombinator::union(new IntegerType(), new StringType()),
            default => new IntegerType(),
        };
    }
}

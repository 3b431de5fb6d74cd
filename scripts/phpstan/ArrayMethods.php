<?php

declare(strict_types=1);

namespace OpenCL\Lint;

use OpenCL\DeviceArray;
use PhpParser\Node\Expr\MethodCall;
use PhpParser\Node\Expr\StaticCall;
use PHPStan\Analyser\Scope;
use PHPStan\Reflection\MethodReflection;
use PHPStan\Type\DynamicMethodReturnTypeExtension;
use PHPStan\Type\DynamicStaticMethodReturnTypeExtension;
use PHPStan\Type\Type;

/** Narrows the results of DeviceArray's methods by the number of axes and the element type, where they are known. */
final class ArrayMethods implements DynamicMethodReturnTypeExtension, DynamicStaticMethodReturnTypeExtension
{
    private const FACTORY_NDIMS = ['arange' => 1, 'linspace' => 1, 'eye' => 2];
    private const REARRANGEMENTS = ['transpose', 'moveAxis', 'slice', 'flip', 'roll', 'pad', 'sort', 'tril', 'triu'];
    private const MATH_FUNCTIONS = ['abs', 'sqrt', 'exp', 'log', 'tanh', 'sigmoid', 'gelu', 'softmax', 'layerNorm'];

    public function getClass(): string
    {
        return DeviceArray::class;
    }

    public function isMethodSupported(MethodReflection $methodReflection): bool
    {
        return true;
    }

    public function isStaticMethodSupported(MethodReflection $methodReflection): bool
    {
        return true;
    }

    public function getTypeFromStaticMethodCall(MethodReflection $method, StaticCall $call, Scope $scope): ?Type
    {
        $arguments = self::getArgumentTypes($method, $call, $scope);
        if (!isset($arguments['type'])) {
            return null;
        }
        $ndim = self::FACTORY_NDIMS[$method->getName()] ?? self::countAxes($arguments['shape'] ?? null);
        return (new ArrayInfo($ndim, ArrayInfo::getConstant($arguments['type'])))->toType();
    }

    public function getTypeFromMethodCall(MethodReflection $method, MethodCall $call, Scope $scope): ?Type
    {
        $name = $method->getName();
        $array = ArrayInfo::fromType($scope->getType($call->var));
        $arguments = self::getArgumentTypes($method, $call, $scope);
        $isFullReduction = ($arguments['axis'] ?? null)?->isNull()->yes() !== false
            && ($arguments['keepDims'] ?? null)?->isFalse()->yes() !== false;

        return match (true) {
            $arguments === null => null,
            in_array($name, self::REARRANGEMENTS) => $array->toType(),
            in_array($name, self::MATH_FUNCTIONS) => (new ArrayInfo($array->ndim, $array->getFloatingType()))->toType(),
            in_array($name, ['sum', 'prod']) && $isFullReduction => $array->getScalarType(isSum: true),
            in_array($name, ['min', 'max']) && $isFullReduction => $array->getScalarType(isSum: false),
            in_array($name, ['matmul', 'dot']) && isset($arguments['b'])
                => self::getProductType($array, ArrayInfo::fromType($arguments['b'])),
            isset($arguments['shape'])
                => (new ArrayInfo(self::countAxes($arguments['shape']), $array->elementType))->toType(),
            isset($arguments['type'])
                => (new ArrayInfo($array->ndim, ArrayInfo::getConstant($arguments['type'])))->toType(),
            $name === 'offsetGet' && isset($arguments['offset']) && self::keepsAxis($arguments['offset'])
                => (new ArrayInfo(null, $array->elementType))->toType(),
            default => null,
        };
    }

    /** @return ?array<string, Type> by parameter name, or null if an argument is unpacked */
    private static function getArgumentTypes(
        MethodReflection $method,
        MethodCall|StaticCall $call,
        Scope $scope
    ): ?array {
        $parameters = $method->getVariants()[0]->getParameters();
        $types = [];
        foreach ($call->getArgs() as $index => $argument) {
            if ($argument->unpack || !isset($parameters[$index])) {
                return null;
            }
            $types[$argument->name->name ?? $parameters[$index]->getName()] = $scope->getType($argument->value);
        }
        return $types;
    }

    private static function countAxes(?Type $shape): ?int
    {
        return $shape?->isInteger()->yes() ? 1 : ArrayInfo::getConstant($shape?->getArraySize());
    }

    /** A vector operand loses its axis, so only two vectors give a scalar. */
    private static function getProductType(ArrayInfo $a, ArrayInfo $b): ?Type
    {
        $elementType = $a->getCommonFloatingType($b);
        if ($a->ndim === null || $b->ndim === null) {
            return ($a->ndim ?? $b->ndim ?? 0) >= 2 ? (new ArrayInfo(null, $elementType))->toType() : null;
        }
        $result = new ArrayInfo(max($a->ndim, $b->ndim) - (int) (min($a->ndim, $b->ndim) === 1), $elementType);
        return $result->ndim > 0 ? $result->toType() : $result->getScalarType(isSum: true);
    }

    /** Returns whether $subscript is a DeviceArray of indices, or has a slice or a new axis. */
    private static function keepsAxis(Type $subscript): bool
    {
        $lists = $subscript->isConstantArray()->yes() ? $subscript->getConstantArrays() : [];
        if (count($lists) === 1) {
            return array_filter($lists[0]->getValueTypes(), self::keepsAxis(...)) !== [];
        }
        return ArrayInfo::isArray($subscript)
            ? ArrayInfo::fromType($subscript)->ndim !== 0
            : preg_match('/:|None/', (string) ArrayInfo::getConstant($subscript)) === 1;
    }
}

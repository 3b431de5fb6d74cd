<?php

namespace OpenCL\Tests\Fuzz;

use OpenCL\DeviceArray;

/** Generates the arrays, elements, types and shapes of ArrayFuzzer's calls. Creating an array needs no kernel. */
final class ArrayGenerator
{
    private const TYPES = [
        'float', 'float', 'float', 'float', 'float', 'float', 'double', 'double', 'long', 'long', 'int', 'uchar',
        'bool', 'half', 'bfloat16', 'ulong', 'short', 'complex64', 'complex64', 'complex64', 'complex128',
    ];

    /** Few lengths, so that arrays often broadcast and share their kernels */
    private const SHAPES = [
        [3], [3], [3], [4], [4], [3, 3], [3, 3], [3, 3], [4, 4], [4, 3], [4, 3], [3, 4], [2, 3, 3], [4, 4, 3],
        [3, 4, 4], [1], [1, 3], [3, 1], [], [0], [0, 3], [3, 0], [67], [33, 17],
    ];

    private const SPECIAL_VALUES = [NAN, INF, -INF, -0.0, 1e-40, 6e4];

    private readonly bool $has_double;

    public function __construct(private readonly RandomSource $rng, private readonly ArrayPool $pool)
    {
        $this->has_double = cl_get_device_info(get_device(), CL_DEVICE_DOUBLE_FP_CONFIG) !== 0;
    }

    public function generateType(): string
    {
        $type = $this->rng->pickOne(...self::TYPES);
        return $this->has_double ? $type : strtr($type, ['double' => 'float', 'complex128' => 'complex64']);
    }

    public function generateShape(): array
    {
        return $this->rng->pickOne(...self::SHAPES);
    }

    /** Returns an array of the pool or a new one, which often has the type or the shape of $peer. */
    public function pickArray(?DeviceArray $peer = null): DeviceArray
    {
        $arrays = $this->pool->getAll();
        if ($arrays && $this->rng->getBool($peer !== null ? 25 : 55)) {
            return $this->rng->pickOne(...$arrays);
        }
        $shape = $peer?->shape ?? [];
        return $this->createArray(
            $peer !== null && $this->rng->getBool(80) ? $peer->type : $this->generateType(),
            $peer !== null && $this->rng->getBool(80)
                ? $this->rng->pickOne($shape, $shape, array_slice($shape, -1), array_slice($shape, 0, 1))
                : $this->generateShape(),
        );
    }

    /** With $max_index, the elements are indices. */
    public function createArray(string $type, array $shape, ?int $max_index = null): DeviceArray
    {
        $size = array_product($shape);
        $values = $this->rng->generateList($size, $size, fn () => $this->rng->getInt(0, $max_index ?? 9));
        $order = end($shape);
        $is_square = $size > 0 && array_slice($shape, -2) === [$order, $order];
        if ($is_square && $max_index === null && $this->rng->getBool(60)) {
            // Symmetric and diagonally dominant matrices are positive definite
            foreach ($values as $index => $value) {
                $values[$index] = intdiv($index, $order) % $order === $index % $order ? $order + $value : 1;
            }
        }
        if ($size > 0 && preg_match('/float|double|half|complex/', $type) && $this->rng->getBool(10)) {
            $values[$this->rng->getInt(0, $size - 1)] = $this->rng->pickOne(...self::SPECIAL_VALUES);
        }
        $values = match ($type) {
            'bool' => array_map(fn ($value) => $value > 3, $values),
            'complex64', 'complex128' => array_map(fn ($value) => [$value, $this->rng->getInt(0, 1) / 4], $values),
            default => $values,
        };
        $array = DeviceArray::from($values, $type)->reshape($shape);
        $this->pool->addArray($array, ArrayPool::takeSnapshot($array));
        return $array;
    }

    public function generateScalar(): mixed
    {
        return $this->rng->pickOne(0, 1, 2, 2, 3, 7, -1, 0.5, 2.5, true, '3', [1, 2]);
    }
}

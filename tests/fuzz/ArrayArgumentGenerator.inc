<?php

namespace OpenCL\Tests\Fuzz;

use OpenCL\DeviceArray;
use OpenCL\HostArray;
use ReflectionParameter;

/** Generates mostly valid arguments for a call of ArrayFuzzer, by parameter name or else by parameter type. */
final class ArrayArgumentGenerator
{
    /** The valid strings of a parameter, by its name or by the method's and its name */
    private const STRINGS = [
        'indexing' => ['xy', 'ij'],
        'key' => ['first', 'second'],
        'reduce' => ['add', 'min', 'max'],
        'side' => ['left', 'right'],
        'pad mode' => ['constant', 'edge', 'reflect', 'wrap'],
        'qr mode' => ['reduced', 'complete', 'r'],
        'mode' => ['full', 'same', 'valid'],
        'norm' => ['backward', 'ortho', 'forward'],
        'filter' => ['nearest', 'bilinear', 'bicubic', 'lanczos'],
        'expression' => ['a + b'],
    ];

    /** These name native code or a file to overwrite */
    private const UNMUTATED_PARAMETERS = ['this', 'expression', 'path'];

    private const SLICES = [':', '1:', ':-1', '::2', '::-1', '0', '-1', '...', 'None', '2:1', '5'];

    /** The first array among the arguments */
    private ?DeviceArray $subject = null;

    private readonly string $method;

    /** @param list<resource> $queues */
    public function __construct(
        private readonly RandomSource $rng,
        private readonly ArrayGenerator $arrays,
        private readonly Operation $operation,
        private readonly array $queues,
        private readonly string $directory,
    ) {
        $this->method = preg_replace('/^\w+\W+/', '', $operation->name);
    }

    public function generateArguments(): array
    {
        $arguments = $this->operation->class !== null ? ['this' => $this->pickArray()] : [];
        foreach ($this->operation->parameters as $name => $parameter) {
            if (!$parameter->isOptional() || $this->rng->getBool(45)) {
                $arguments[$name] = $this->generateByName($parameter);
            }
        }
        return $arguments;
    }

    /** Replaces one argument, or one of its elements, with a wrongly typed or extreme value. */
    public function mutateArguments(array $arguments): array
    {
        $names = array_diff(array_keys($arguments), self::UNMUTATED_PARAMETERS);
        // An empty array can be split into billions of parts, which would exceed memory_limit
        if ($names && !($this->method === 'split' && $this->subject->size === 0)) {
            $name = $this->rng->pickOne(...$names);
            $arguments[$name] = $this->mutateValue($arguments[$name]);
        }
        return $arguments;
    }

    private function mutateValue(mixed $value): mixed
    {
        if (is_array($value) && $value && $this->rng->getBool(60)) {
            $key = $this->rng->pickOne(...array_keys($value));
            return array_replace($value, [$key => $this->mutateValue($value[$key])]);
        }
        return match (is_int($value) && $this->rng->getBool(70) ? 1 : $this->rng->getInt(1, 5)) {
            1 => $this->rng->pickOne(...ArgumentMutator::NUMBERS),
            2 => $this->arrays->pickArray(),
            3 => $this->rng->pickOne(new \stdClass(), new HostArray(2, 'int2'), STDIN, $this->queues[0]),
            default => $this->rng->pickOne(...ArgumentMutator::OTHER_VALUES),
        };
    }

    private function generateByName(ReflectionParameter $parameter): mixed
    {
        [$rng, $name] = [$this->rng, $parameter->name];
        $strings = self::STRINGS["$this->method $name"] ?? self::STRINGS[$name] ?? null;
        if ($strings !== null && str_contains((string) $parameter->getType(), 'string')) {
            return $rng->pickOne(...$strings);
        }
        $accepts_list = str_contains((string) $parameter->getType(), 'array');

        return match ($name) {
            'type' => $this->arrays->generateType(),
            'shape' => $this->subject !== null && $rng->getBool(70)
                ? $rng->pickOne([-1], array_reverse($this->subject->shape), [2, ...$this->subject->shape], [1, -1])
                : $this->arrays->generateShape(),
            'queue' => $rng->getBool(80) ? $this->queues[0] : $rng->pickOne(...$this->queues),
            'axis', 'axis1', 'axis2', 'source', 'destination'
                => $accepts_list && $rng->getBool(30) ? $this->generateAxes() : $rng->pickOne(0, -1, -1, 1),
            'axes' => $this->method === 'tensordot' ? $rng->pickOne(0, 1, 2, [[0], [0]]) : $this->generateAxes(),
            'arrays' => $this->generateArrays(),
            'inputs' => ['a' => $this->pickArray(), 'b' => $this->generateOperand()],
            'indices' => $this->generateIndices(),
            'mask' => $this->arrays->createArray('bool', $this->subject->shape),
            'offset' => $parameter->getType() == 'mixed' ? $this->generateSubscript() : $rng->getInt(-1, 2),
            'values' => $this->method === 'from' ? $this->generateValues() : $this->generateOperand(),
            'rows' => $this->subject !== null ? $this->pickArray() : $rng->getInt(0, 4),
            'q' => $rng->pickOne(0.5, 1.0, [0.0, 0.25]),
            'range' => [0, $rng->getInt(1, 9)],
            'make' => fn () => $rng->getBool(70) ? $this->pickArray() : $this->generateArrays(),
            'image' => imagecreatetruecolor($rng->getInt(1, 4), $rng->getInt(1, 4)),
            'path' => "$this->directory/" . strtolower(preg_replace('/^from(File)?|^to/', '', $this->method) ?: 'npy'),
            default => $this->generateByType($parameter),
        };
    }

    private function generateByType(ReflectionParameter $parameter): mixed
    {
        $types = explode('|', ltrim((string) $parameter->getType(), '?'));
        $is_array = in_array(DeviceArray::class, $types) && $this->rng->getBool(count($types) > 2 ? 60 : 90);

        return match ($is_array ? DeviceArray::class : $this->rng->pickOne(...$types)) {
            DeviceArray::class => $this->pickArray(),
            'int' => $this->rng->pickOne(0, 1, 1, 2, 2, 3, 4, 5, -1),
            'float' => $this->rng->getInt(-2, 8) / 4,
            'bool' => $this->rng->getBool(40),
            'string' => '2',
            'array' => $this->rng->getBool(80)
                ? $this->rng->generateList(1, 2, fn () => $this->rng->getInt(1, 4))
                : [[2, 1], [1, 3]],
            'null' => null,
            '', 'mixed' => $this->generateOperand(),
        };
    }

    private function pickArray(): DeviceArray
    {
        $array = in_array($this->method, ['toGd', 'resize']) && $this->rng->getBool(40)
            ? $this->arrays->createArray('uchar', $this->rng->pickOne([3, 4], [4, 4, 3], [3, 4, 4]))
            : $this->arrays->pickArray($this->subject);
        $this->subject ??= $array;
        return $array;
    }

    private function generateOperand(): mixed
    {
        return $this->rng->getBool(50) ? $this->pickArray() : $this->arrays->generateScalar();
    }

    private function generateArrays(): array
    {
        $arrays = $this->rng->generateList(1, 3, $this->pickArray(...));
        $names = array_slice(['x', 'y', 'z'], 0, count($arrays));
        return $this->rng->getBool(70) ? $arrays : array_combine($names, $arrays);
    }

    private function generateAxes(): array
    {
        $axes = array_keys($this->subject?->shape ?? [0]);
        return $this->rng->pickOne($axes, array_reverse($axes), array_slice($axes, 1), [0]);
    }

    /** A few of them are out of range. */
    private function generateIndices(): DeviceArray|array
    {
        $shape = $this->subject->shape;
        $max_index = min($shape ?: [1]) - ($this->rng->getBool(90) ? 1 : 0);
        return $this->rng->getBool(30)
            ? $this->rng->generateList(0, 3, fn () => $this->rng->getInt(-1, $max_index))
            : $this->arrays->createArray('long', $this->rng->pickOne([3], $shape), $max_index);
    }

    private function generateSubscript(): mixed
    {
        $generate_slices = fn () => $this->rng->generateList(1, 2, fn () => $this->rng->pickOne(...self::SLICES));

        return match ($this->rng->getInt(1, 7)) {
            1 => $this->rng->pickOne(0, 1, -1, 3, null),
            2, 3 => implode(', ', $generate_slices()),
            4 => $generate_slices(),
            5 => $this->arrays->createArray('bool', array_slice($this->subject->shape, 0, $this->rng->getInt(1, 2))),
            6 => $this->generateIndices(),
            7 => [$this->rng->pickOne(':', 0, $this->generateIndices()), $this->generateIndices()],
        };
    }

    private function generateValues(): iterable
    {
        $row = $this->rng->generateList(0, 4, $this->arrays->generateScalar(...));
        return $this->rng->pickOne($row, [$row, $row], [['x' => 1, 'y' => null]], HostArray::from([[1, 2]], 'float2'));
    }
}

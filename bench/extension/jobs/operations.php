<?php

// Runs any operation of bench/sweep/operations.php. python/operations.py derives equal operands from the same seed.

declare(strict_types=1);

use OpenCL\DeviceArray;
use OpenCL\HostArray;

require_once __DIR__ . '/../models/inputs.php';

const OPERAND_CACHE_SIZE = 6;

function generateOperandBits(int $count, string $distribution, int $seed): DeviceArray
{
    $index = DeviceArray::arange(0, $count, 1, 'uint');
    $bits = hashIndices($count, $seed);

    return (match ($distribution) {
        'sorted' => $index * intdiv(0xFFFFFFFF, $count),
        'constant' => $index * 0 + $seed,
        'skewed' => $bits >> ($bits & 31),
        default => $bits,
    })->compute();
}

function getElementSize(string $type): int
{
    return ['bool' => 1, 'complex64' => 8, 'complex128' => 16][$type] ?? HostArray::sizeOf($type);
}

/** @param list<int> $shape */
function createOperand(string $name, string $type, array $shape, string $distribution, int $seed): DeviceArray
{
    [$first, $last] = [$shape[0], $shape[count($shape) - 1]];
    $shape = match ($name) {
        't' => array_reverse($shape),
        'row', 'j' => [$last],
        'column' => [$first, 1],
        'i', 'p', 'labels', 'keep' => [$first],
        'w' => [$last, 16],
        default => $shape,
    };
    $bits = generateOperandBits((int) array_product($shape), $distribution, $seed + ord($name) * 1_000_003);
    $size = getElementSize($type);
    $toFraction = static fn (DeviceArray $bits): DeviceArray => $bits->astype('float') * 2 ** -24;

    return (match (true) {
        $name === 'i', $name === 'j' => ($bits->astype('ulong') * $shape[0] >> 32)->astype('int'),
        $name === 'p' => (DeviceArray::arange(0, $first, 1, 'long') * 2654435761 % $first)->astype('int'),
        $name === 'labels' => ($bits >> 24)->astype('int'),
        $name === 'm', $name === 'keep', $type === 'bool' => $bits->ge(1 << 31),
        in_array($type, ['half', 'float', 'double']) => $toFraction($bits >> 8)->astype($type),
        str_starts_with($type, 'complex')
            => DeviceArray::complex($toFraction($bits >> 8), $toFraction($bits & 0xFFFFFF))->astype($type),
        $size === 8 => ($bits->astype('ulong') * 0x100000001)->astype($type),
        default => ($bits >> 32 - 8 * $size)->astype($type),
    })->reshape($shape)->compute();
}

/** @param list<int> $shape */
function getOperand(string $name, string $type, array $shape, string $distribution, int $seed): mixed
{
    static $cache = [];

    if (in_array($name, ['shape', 'type', 'n', 'host', 'list', 'file', 'safetensors', 'target', 'definite'])) {
        $array = static fn (): DeviceArray => getOperand('a', $type, $shape, $distribution, $seed);
        return match ($name) {
            'shape' => $shape,
            'type' => $type,
            'n' => array_product($shape),
            'host' => $array()->toHost(),
            'list' => $array()->toArray(),
            'file' => saved($array()),
            'safetensors' => saveSafetensors($array()),
            'definite' => makePositiveDefinite($array()),
            // Not cached, since the row changes it
            'target' => createOperand('a', $type, $shape, $distribution, $seed),
        };
    }
    $key = json_encode(func_get_args());
    $cache = [$key => $cache[$key] ?? createOperand($name, $type, $shape, $distribution, $seed)] + $cache;
    $cache = array_slice($cache, 0, OPERAND_CACHE_SIZE);
    return $cache[$key];
}

function makePositiveDefinite(DeviceArray $matrices): DeviceArray
{
    $size = $matrices->shape[1];
    $diagonal = DeviceArray::eye($size, $matrices->type) * (2 * $size);

    return ($matrices + $matrices->moveAxis(-1, -2) + $diagonal)->compute();
}

function getTemporaryPath(): string
{
    static $file = null;

    $file ??= tmpfile() ?: throw new RuntimeException('cannot create a temporary file');
    return stream_get_meta_data($file)['uri'] ?? '';
}

/** Writes $array to a temporary .npy file. The function's name is part of a row label. */
function saved(DeviceArray $array): SplFileInfo
{
    $array->toNpy(getTemporaryPath());
    return new SplFileInfo(getTemporaryPath());
}

function saveSafetensors(DeviceArray $array): string
{
    DeviceArray::toSafetensors(getTemporaryPath(), ['a' => $array]);
    return getTemporaryPath();
}

/** Writes $target in place, and returns it. The function's name is part of a row label. */
function assigned(DeviceArray $target, DeviceArray|string $subscript, DeviceArray|int $value): DeviceArray
{
    $target[$subscript] = $value;
    return $target;
}

/** Rebuilds $array by appending 100 parts. The function's name is part of a row label. */
function appended(DeviceArray $array): DeviceArray
{
    $result = DeviceArray::zeros(0, $array->type);
    $length = intdiv(count($array), 100);
    for ($part = 0; $part < 100; $part++) {
        $result->append($array->slice($part * $length, $length));
    }
    return $result;
}

/** Returns a copy of $array with one element assigned. The function's name is part of a row label. */
function written(DeviceArray $array, int $index, int $value): DeviceArray
{
    $copy = clone $array;
    $copy[$index] = $value;
    return $copy;
}

function getByteSize(mixed $value): int
{
    return $value instanceof DeviceArray ? (int) array_product($value->shape) * getElementSize($value->type) : 0;
}

return [
    'device-copy' => static function (int $bytes): array {
        $source = generateFloatBytes($bytes >> 2);
        $queue = cl_get_default_queue();
        [$sourceBuffer, $destinationBuffer] = [createBuffer($bytes >> 2, $source), createBuffer($bytes >> 2)];

        return [
            createRepeatLoop(static fn () => cl_enqueue_copy_buffer($queue, $sourceBuffer, $destinationBuffer)),
            static fn (): bool => readBufferBytes($destinationBuffer) === $source,
        ];
    },

    'operation' => static function (int $seed, string $type, string $sizes, string $distribution, string $code): array {
        preg_match_all('/\$(\w+)/', $code, $matches);
        $names = array_unique($matches[1]);
        $shape = array_map(intval(...), explode('x', $sizes));
        $getOperand = static fn (string $name): mixed => getOperand($name, $type, $shape, $distribution, $seed);
        $operands = array_map($getOperand, $names);
        $parameters = implode(array_map(static fn (string $name): string => "\$$name, ", $names));
        /** @var mixed $result */
        $result = null;

        // Generated with eval(), so that the timed loop has no closure call
        $run = eval(<<<PHP
            use OpenCL\\{DeviceArray, Fft, Linalg};

            return static function (\$repeatCount, &\$result, $parameters) {
                while (\$repeatCount-- > 0) {
                    \$result = null;
                    \$result = $code;
                    \$result instanceof DeviceArray ? \$result->compute() : null;
                }
            };
            PHP);

        return [
            static function (int $repeatCount) use ($run, &$result, $operands): void {
                $run($repeatCount, $result, ...$operands);
            },
            static function () use (&$result, $operands, $code, $seed): array {
                $isRandom = $result instanceof DeviceArray
                    && preg_match('/uniform|normal|integers|permutation/', $code);
                $isComplex = $result instanceof DeviceArray && str_starts_with($result->type, 'complex');
                // An array that is written in place is the result, and counts once
                $inputs = array_filter($operands, static fn (mixed $operand): bool => $operand !== $result);
                return [
                    'bytes' => array_sum(array_map(getByteSize(...), [$result, ...$inputs])),
                    'values' => sampleElements(match (true) {
                        $isRandom => $result->astype('float')->std(),
                        $isComplex => $result->abs(),
                        default => $result,
                    }, $seed),
                ];
            },
        ];
    },
];

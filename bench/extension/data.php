<?php

// Data generators, checks and job constructors shared by the PHP jobs.

declare(strict_types=1);

use OpenCL\DeviceArray;
use OpenCL\HostArray;
use Random\Engine\Xoshiro256StarStar;
use Random\Randomizer;

const SAMPLE_COUNT = 32;

/** Returns the bytes of random floats in [1, 2). Uses string masks, because a loop takes seconds for 256 MiB. */
function generateFloatBytes(int $length): string
{
    $random = new Randomizer(new Xoshiro256StarStar());
    $chunkLength = 1 << 16;
    $fractions = str_repeat(pack('L', 0x007fffff), $chunkLength);
    $ones = str_repeat(pack('f', 1), $chunkLength);

    $chunks = [];
    for ($remaining = $length; $remaining > 0; $remaining -= $chunkLength) {
        $chunks[] = substr($random->getBytes(4 * $chunkLength) & $fractions | $ones, 0, 4 * $remaining);
    }
    return implode($chunks);
}

/** @return list<float> */
function generateFloats(int $length): array
{
    return array_values(unpack('f*', generateFloatBytes($length)) ?: []);
}

/** @return list<int> */
function generateInts(int $length): array
{
    return array_values(unpack('l*', random_bytes(max(1, 4 * $length))) ?: []);
}

/** @param array<float> $values */
function packFloats(array $values, float $factor = 1): string
{
    return pack('f*', ...array_map(static fn (float $value): float => $value * $factor, $values));
}

/** @return resource */
function createBuffer(int $length, ?string $bytes = null)
{
    return cl_create_buffer(cl_get_default_context(), CL_MEM_READ_WRITE, 4 * $length, $bytes);
}

/** @param resource $buffer */
function readBufferBytes($buffer): string
{
    $host = new HostArray(cl_get_mem_object_info($buffer, CL_MEM_SIZE), 'uchar');
    cl_enqueue_read_buffer(cl_get_default_queue(), $buffer, $host);
    return $host->toBytes();
}

/** Returns a job's timed function, for an $operation long enough that the closure call is negligible. */
function createRepeatLoop(Closure $operation): Closure
{
    return static function (int $repeatCount) use ($operation): void {
        for ($i = 0; $i < $repeatCount; $i++) {
            $operation();
        }
    };
}

/**
 * Returns a job whose every repeat calls $compute. The time includes freeing the previous result.
 * @return array{Closure, Closure}
 */
function createValueJob(Closure $compute, Closure $check): array
{
    $result = null;

    return [
        createRepeatLoop(static function () use ($compute, &$result): void {
            $result = null;
            $result = $compute();
        }),
        static function () use ($check, &$result): array|bool {
            return $check($result);
        },
    ];
}

/** @return list<string> the element count, followed by the sampled elements */
function sampleElements(mixed $result, int $seed): array
{
    $result = $result instanceof SplFileInfo ? DeviceArray::fromNpy("$result") : $result;
    $result = $result instanceof DeviceArray ? $result->reshape(-1) : (is_scalar($result) ? [$result] : $result);
    $count = count($result);
    $values = [$count];
    for ($i = -1; $i < SAMPLE_COUNT && $count > 0; $i++) {
        $values[] = $result[$i < 0 ? $count - 1 : $i * $seed % $count];
    }
    $format = static fn (mixed $value): string => is_float($value) ? var_export($value, true) : (string) ($value ?: 0);

    return array_map(strtolower(...), array_map($format, $values));
}

function isClose(float $result, float $expected): bool
{
    return abs($result - $expected) <= 1e-5 * abs($expected);
}

/**
 * @param list<float>|HostArray $a
 * @param list<float>|HostArray $b
 */
function computeSquaredDistance(array|HostArray $a, array|HostArray $b): float
{
    $sum = 0;
    foreach ($a as $i => $x) {
        $difference = $x - $b[$i];
        $sum += $difference * $difference;
    }
    return $sum;
}

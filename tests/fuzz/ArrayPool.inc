<?php

namespace OpenCL\Tests\Fuzz;

use OpenCL\DeviceArray;

/** The arrays that an iteration of ArrayFuzzer references, each with the elements that it had when it was last read. */
final class ArrayPool
{
    /** A larger array is neither read nor kept, since broadcasting would enlarge it further */
    public const MAX_SIZE = 5000;

    private const MAX_ARRAY_COUNT = 12;

    /** @var array<int, array{DeviceArray, ?string}> by object ID */
    private array $entries = [];

    public function __construct(private readonly RandomSource $rng)
    {
    }

    /** Returns a string that identifies $value, with the type, the shape and the elements of each array in it. */
    public static function takeSnapshot(mixed $value): string
    {
        return match (true) {
            is_array($value) => serialize(array_map(self::takeSnapshot(...), $value)),
            $value instanceof DeviceArray
                => serialize([$value->type, $value->shape, self::isSmall($value) ? $value->toArray() : null]),
            is_object($value) || is_resource($value) => get_debug_type($value),
            default => serialize($value),
        };
    }

    public function addArray(DeviceArray $array, ?string $snapshot): void
    {
        if (!self::isSmall($array)) {
            return;
        }
        if (count($this->entries) >= self::MAX_ARRAY_COUNT) {
            unset($this->entries[$this->rng->pickOne(...array_keys($this->entries))]);
        }
        $this->entries[spl_object_id($array)] = [$array, $snapshot];
    }

    /** @return list<DeviceArray> */
    public function getAll(): array
    {
        return array_column($this->entries, 0);
    }

    public function getSnapshot(DeviceArray $array): ?string
    {
        return $this->entries[spl_object_id($array)][1] ?? null;
    }

    /** An empty array can have long axes, for which toArray() would create an empty list each. */
    private static function isSmall(DeviceArray $array): bool
    {
        return array_product(array_filter($array->shape)) <= self::MAX_SIZE;
    }
}

<?php

namespace OpenCL\Tests\Fuzz;

use OpenCL\HostArray;
use WeakMap;

/** Models a mapped array as a view of its buffer, until another command may have written that buffer. */
final class MappingModel
{
    /**
     * Each entry is shared by the views of its mapped array.
     * @var WeakMap<HostArray, object{memory: Memory, version: int, map: MemoryAccess, write_lock: ?MemoryAccess}>
     */
    private WeakMap $mappings;

    public function __construct()
    {
        $this->mappings = new WeakMap();
    }

    /**
     * Returns the access of the map command. A writable mapping also has a write lock, which races with every command.
     */
    public function recordMap(HostArray $mapped, Region $region, bool $is_for_writing): MemoryAccess
    {
        $map = $is_for_writing ? new MemoryAccess(null, $region) : new MemoryAccess($region);
        $write_lock = $is_for_writing ? clone $map : null;
        if ($write_lock !== null) {
            $write_lock->queue_id = 0;
        }
        $version = $region->memory->version + (int) $is_for_writing;
        $this->mappings[$mapped] = (object) (['memory' => $region->memory] + compact('version', 'map', 'write_lock'));
        return $map;
    }

    public function getWriteLock(HostArray $mapped): ?MemoryAccess
    {
        return $this->mappings[$mapped]->write_lock;
    }

    public function addView(HostArray $array, HostArray $view): void
    {
        if (isset($this->mappings[$array])) {
            $this->mappings[$view] = $this->mappings[$array];
        }
    }

    /** Returns the access of the unmap command, or null for a read-only mapping. */
    public function recordUnmap(HostArray $mapped): ?MemoryAccess
    {
        $write_lock = $this->getWriteLock($mapped);
        if ($write_lock === null) {
            return null;
        }
        $write_lock->is_complete = true;
        return new MemoryAccess(null, $write_lock->to);
    }

    /** Updates the mappings among $arguments for $access, and marks $access as a race if a mapping is stale. */
    public function recordAccess(MemoryAccess $access, array $arguments): void
    {
        $is_mapped = fn ($value) => $value instanceof HostArray && isset($this->mappings[$value]);
        foreach (array_filter($arguments, $is_mapped) as $name => $mapped) {
            $mapping = $this->mappings[$mapped];
            $access->has_race = $access->has_race || $mapping->version !== $mapping->memory->version
                || $mapping->map->has_race || $mapping->write_lock?->has_race;
            $mapping->version += (int) ($mapping->memory === $access->to?->memory);

            // The extension orders a command's use of a mapping as host memory, which the timeline does not model
            if (isset($arguments['queue']) && $name !== 'mapped') {
                $mapping->memory->is_opaque = true;
            }
        }
        if ($access->to !== null) {
            $access->to->memory->version++;
        }
    }
}

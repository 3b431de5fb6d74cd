<?php

namespace OpenCL\Tests\Fuzz;

/** Tracks the memory accesses that each command buffer has recorded. */
final class CommandBufferModel
{
    /** @var array<int, list<MemoryAccess>> by resource ID */
    private array $accesses = [];

    public function addAccess(mixed $command_buffer, MemoryAccess $access): void
    {
        $this->accesses[(int) $command_buffer][] = $access;
    }

    /** @return list<MemoryAccess> new accesses for one submission */
    public function cloneAccesses(mixed $command_buffer): array
    {
        return array_map(fn ($access) => clone $access, $this->accesses[(int) $command_buffer] ?? []);
    }

    /** @return list<Region> */
    public function getRegions(mixed $command_buffer): array
    {
        $accesses = is_resource($command_buffer) ? $this->accesses[(int) $command_buffer] ?? [] : [];
        return [...array_column($accesses, 'from'), ...array_column($accesses, 'to')];
    }
}

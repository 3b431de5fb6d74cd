<?php

namespace OpenCL\Tests\Fuzz;

/**
 * An iteration's memory accesses in call order. They are replayed at its end, when it is known which commands failed.
 * Call order is the execution order of any two ordered accesses; the results of unordered ones are unknown.
 */
final class Timeline
{
    /** @var array<string, MemoryAccess> by the description of the call */
    private array $accesses = [];

    /** @param list<int> $awaited the IDs of the events that $access waits for */
    public function addAccess(string $call, MemoryAccess $access, bool $is_in_order = false, array $awaited = []): void
    {
        $this->accesses[$call] = $access;
        foreach ([$access->from?->memory, $access->to?->memory] as $memory) {
            if ($access->queue_id === null || $memory === null || $memory->is_on_host) {
                continue;
            }
            foreach (self::getPendingAccesses($memory) as $pending) {
                $conflicts = $pending !== $access
                    && in_array($memory, [$pending->to?->memory, $access->to?->memory], true);
                $is_ordered = ($is_in_order && $pending->queue_id === $access->queue_id)
                    || in_array($pending->event_id, $awaited, true);
                if ($conflicts && !$is_ordered) {
                    $pending->has_race = $access->has_race = true;
                }
            }
            $memory->pending_accesses[] = $access;
        }
    }

    /** @return list<MemoryAccess> */
    public static function getPendingAccesses(Memory $memory): array
    {
        $pending = array_filter($memory->pending_accesses, fn ($access) => !$access->is_complete);
        return $memory->pending_accesses = array_values($pending);
    }

    public function getAccessCount(): int
    {
        return count($this->accesses);
    }

    /** Marks the commands of $queue_id among the first $length accesses as complete. */
    public function markQueueFinished(int $queue_id, int $length): void
    {
        foreach (array_slice($this->accesses, 0, $length) as $access) {
            $access->is_complete = $access->is_complete || $access->queue_id === $queue_id;
        }
    }

    /**
     * Throws at the first mismatch.
     * @return list<int> the number of known bytes in each comparison
     */
    public function replay(): array
    {
        $byte_counts = array_map(fn ($call) => $this->accesses[$call]->replay($call), array_keys($this->accesses));
        return array_values(array_filter($byte_counts, is_int(...)));
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Search\Index;

use Closure;
use OpenCL\DeviceArray;

/**
 * Keeps a worker's Replica across requests, and decides when to replace its base segment with a new snapshot.
 *
 * @internal
 */
final class DeviceCache
{
    /** A snapshot may lag by this many changes, or by the fraction of the items below if that is more. */
    private const MIN_LAG = 4096;

    /** Bounds each worker's private memory, and what a new worker reads from SQLite. */
    private const SEARCH_LAG_FRACTION = 1 / 64;

    /** Larger, so that an import writes only a few times the size of its last snapshot. */
    private const WRITE_LAG_FRACTION = 1 / 4;

    private readonly string $key;
    private readonly SnapshotFile $snapshot;

    public function __construct(private readonly Database $database)
    {
        $this->key = "opencl/search index $database->path";
        $this->snapshot = new SnapshotFile($database->path);
    }

    /**
     * Runs $operation in a read transaction, on segments that have exactly that transaction's items.
     *
     * @template T
     * @param Closure(list<Segment>): T $operation
     * @return T
     */
    public function withSegments(Closure $operation): mixed
    {
        $runIfRecent = function (Commit $latest) use ($operation): ?array {
            $replica = $this->loadReplica($latest);
            return self::isLagging($replica, $latest, self::SEARCH_LAG_FRACTION)
                ? null
                : [$operation($this->updateSegments($replica, $latest))];
        };
        $result = $this->database->read($runIfRecent);
        if ($result !== null) {
            return $result[0];
        }
        $this->refreshSnapshot(self::SEARCH_LAG_FRACTION);
        return $this->database->read(
            fn (Commit $latest): mixed => $operation($this->updateSegments($this->loadReplica($latest), $latest)),
        );
    }

    /** Saves the first search after an import from reading all of it. */
    public function limitSnapshotLag(): void
    {
        $this->refreshSnapshot(self::WRITE_LAG_FRACTION);
    }

    /** @return list<Segment> */
    private function updateSegments(?Replica $replica, Commit $latest): array
    {
        $replica ??= Replica::createEmpty($this->database->dimensions);
        if ($replica->sequence !== $latest->sequence) {
            // Releases the persistent references, so that the writes need no copy
            DeviceArray::forget($this->key);
            $replica->update($this->database, $latest);
            $this->storeReplica($replica);
        }
        return [$replica->base, $replica->delta];
    }

    private static function getMaxLag(Commit $latest, float $lagFraction): float
    {
        return max(self::MIN_LAG, $latest->itemCount * $lagFraction);
    }

    private static function isLagging(?Replica $replica, Commit $latest, float $lagFraction): bool
    {
        return $latest->sequence - ($replica->baseSequence ?? 0) > self::getMaxLag($latest, $lagFraction);
    }

    private function refreshSnapshot(float $lagFraction): void
    {
        $latest = $this->database->readLatestCommit();
        $replica = $this->loadReplica($latest);
        if (!self::isLagging($replica, $latest, $lagFraction)) {
            return;
        }
        $maxLag = self::getMaxLag($latest, $lagFraction);
        // A worker that is nearly up to date need not wait for another's snapshot
        $wait = $latest->sequence - ($replica->sequence ?? 0) > $maxLag;
        unset($replica);
        // The transaction starts after the lock is taken, so that no snapshot is newer than it
        $this->snapshot->runLocked($wait, fn () => $this->database->read(
            fn (Commit $latest) => $this->replaceBase($latest, $maxLag),
        ));
    }

    private function replaceBase(Commit $latest, float $maxLag): void
    {
        $replica = $this->loadSnapshot($latest);
        if ($replica === null || $latest->sequence - $replica->sequence > $maxLag) {
            $replica = $this->loadReplica($latest) ?? $replica ?? Replica::createEmpty($this->database->dimensions);
            DeviceArray::forget($this->key);
            $replica->update($this->database, $latest);
            $replica->compact();
            $replica = ($this->snapshot->save($replica->toArrays()) ? $this->loadSnapshot($latest) : null) ?? $replica;
        }
        $this->storeReplica($replica);
    }

    private function loadSnapshot(Commit $latest): ?Replica
    {
        return Replica::fromArrays($this->snapshot->load(), $this->database, $latest);
    }

    private function loadReplica(Commit $latest): ?Replica
    {
        $arrays = DeviceArray::persistent($this->key, static fn (): array => []);
        return Replica::fromArrays($arrays, $this->database, $latest);
    }

    private function storeReplica(Replica $replica): void
    {
        DeviceArray::forget($this->key);
        DeviceArray::persistent($this->key, $replica->toArrays(...));
    }
}

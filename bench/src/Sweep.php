<?php

declare(strict_types=1);

namespace OpenCL\Bench;

use RuntimeException;

/** Measures the rows of the sweep and prints them in Markdown: a summary, then every row, worst first. */
final class Sweep
{
    private const COPIED_BYTES = 1 << 28;
    private const TARGET_BANDWIDTH_SHARE = 0.5;

    // A shared host's speed drifts, so the copy is timed again at this interval
    private const COPY_INTERVAL_SECONDS = 10;

    // The replies to more requests could fill a worker's pipe
    private const MAX_PENDING_WARM_UPS = 32;

    /** @var list<float> bytes read and written per second by a device-to-device copy */
    private array $bandwidths = [];
    private int $nextCopyTime = 0;

    /** @var list<SweepRow> */
    private array $rows = [];

    /** @var array<string, string> by implementation */
    private array $versions = [];

    private int $failureCount = 0;

    public function __construct(private readonly Worker $extension, private readonly int $roundCount)
    {
    }

    /**
     * @param list<SweepRow> $rows
     * @param list<Worker> $workers with the extension's worker at index 0
     */
    public function measure(array $rows, array $workers): void
    {
        foreach ($workers as $worker) {
            $this->versions[$worker->implementation->name] = $worker->versions;
        }
        foreach ($rows as $row) {
            $row->copyBandwidth = $this->getRecentBandwidth();
            try {
                $row->measure($workers, $this->roundCount);
            } catch (RuntimeException $error) {
                fwrite(STDERR, "{$row->getName()}: {$error->getMessage()}\n");
                $this->failureCount++;
                if (array_filter($workers, static fn (Worker $worker): bool => $worker->hasStopped()) !== []) {
                    return;
                }
                continue;
            }
            if (isset($row->times[Implementation::Extension->name])) {
                $this->rows[] = $row;
                fwrite(STDERR, $this->formatRow($row));
            }
        }
    }

    /**
     * Runs each row once, in all $workers concurrently, so that measure() finds its kernels in the caches on disk.
     * @param list<SweepRow> $rows
     * @param non-empty-list<Worker> $workers
     */
    public static function compileConcurrently(array $rows, array $workers): void
    {
        foreach (array_chunk($rows, self::MAX_PENDING_WARM_UPS * count($workers)) as $batch) {
            foreach ($batch as $index => $row) {
                $row->enqueueWarmUp($workers[$index % count($workers)]);
            }
            array_walk($workers, static fn (Worker $worker): bool => $worker->waitForWarmUps());
        }
    }

    /** Prints the report, then throws if any row failed. */
    public function printReport(): void
    {
        $countRows = fn (callable $predicate): int => count(array_filter($this->rows, $predicate));

        echo "- Device: {$this->extension->device}, driver {$this->extension->driver}\n";
        foreach ($this->versions as $name => $versions) {
            echo "- $name: $versions\n";
        }
        $pyOpenClCount
            = $countRows(fn (SweepRow $row): bool => $this->computeRatio($row, Implementation::PyOpenCL) > 1);
        printf(
            "- A copy on the device reads and writes %d to %d GB/s.\n"
            . "- Of %d rows, %d are slower than the best peer%s;"
            . " %d take at most half of the best peer's time.\n"
            . "- Of the %d rows that must reach half of the copy's bandwidth, %d do not. Their share is bold.\n\n",
            min([INF, ...$this->bandwidths]) / 1e9,
            max([0, ...$this->bandwidths]) / 1e9,
            count($this->rows),
            $countRows(fn (SweepRow $row): bool => $this->computeRatio($row) > 1),
            isset($this->versions[Implementation::PyOpenCL->name]) ? " and $pyOpenClCount slower than PyOpenCL" : '',
            $countRows(fn (SweepRow $row): bool => $this->computeRatio($row) > 0 && $this->computeRatio($row) <= 0.5),
            $countRows(fn (SweepRow $row): bool => $row->hasBandwidthTarget),
            $countRows(fn (SweepRow $row): bool => $this->computeBandwidthShortfall($row) > 1),
        );
        echo $this->formatSummary(), "\n";
        echo '| Job | Input | Time | Of a copy | To the best peer | ', implode(' | ', $this->getPeerNames()), " |\n";
        echo '|---|---|', str_repeat('--:|', 3 + count($this->getPeerNames())), "\n";

        $computeSeverity = fn (SweepRow $row): float
            => max($this->computeRatio($row), $this->computeBandwidthShortfall($row));
        usort($this->rows, static fn (SweepRow $a, SweepRow $b): int => $computeSeverity($b) <=> $computeSeverity($a));
        echo implode(array_map($this->formatRow(...), $this->rows));
        if ($this->failureCount > 0) {
            throw new RuntimeException("$this->failureCount rows failed");
        }
    }

    private function getRecentBandwidth(): float
    {
        if (time() >= $this->nextCopyTime) {
            $copy = new SweepRow('', '', ['device-copy'], self::COPIED_BYTES);
            $copy->measure([$this->extension], $this->roundCount);
            $this->bandwidths[] = 2 * self::COPIED_BYTES / $copy->times[Implementation::Extension->name];
            $this->nextCopyTime = time() + self::COPY_INTERVAL_SECONDS;
        }
        return (float) end($this->bandwidths);
    }

    private function formatSummary(): string
    {
        $summary = new Summary();
        foreach ($this->rows as $row) {
            $share = $row->hasBandwidthTarget ? $this->computeBandwidthShare($row) : null;
            $summary->addRow($row->label, $row->input, $this->computeRatio($row) ?: null, $share);
        }
        return $summary->formatTable();
    }

    /** @return list<string> */
    private function getPeerNames(): array
    {
        return array_slice(array_keys($this->versions), 1);
    }

    /** Returns the extension's time over that of $peer (default: the fastest peer), or 0 if the peer has no time. */
    private function computeRatio(SweepRow $row, ?Implementation $peer = null): float
    {
        $times = array_intersect_key($row->times, array_flip($peer !== null ? [$peer->name] : $this->getPeerNames()));

        return $row->times[Implementation::Extension->name] / min([INF, ...$times]);
    }

    private function computeBandwidthShare(SweepRow $row): float
    {
        return $row->bytes / $row->times[Implementation::Extension->name] / $row->copyBandwidth;
    }

    private function computeBandwidthShortfall(SweepRow $row): float
    {
        return $row->hasBandwidthTarget ? self::TARGET_BANDWIDTH_SHARE / $this->computeBandwidthShare($row) : 0;
    }

    private function formatRow(SweepRow $row): string
    {
        $highlight = static fn (string $text, bool $missesTarget): string => $missesTarget ? "**$text**" : $text;
        $formatTime = static fn (string $name): string
            => isset($row->times[$name]) ? Format::formatTime($row->times[$name]) : '';
        $share = $this->computeBandwidthShare($row);
        $ratio = $this->computeRatio($row);

        return '| ' . implode(' | ', [
            str_replace('|', '\|', $row->label),
            $row->input,
            $formatTime(Implementation::Extension->name),
            $share >= 0.005 || $row->hasBandwidthTarget
                ? $highlight(Format::formatPercentage($share), $this->computeBandwidthShortfall($row) > 1)
                : '',
            $ratio > 0 ? $highlight(Format::formatRatio($ratio), $ratio > 1) : '',
            ...array_map($formatTime, $this->getPeerNames()),
        ]) . " |\n";
    }
}

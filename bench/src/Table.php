<?php

declare(strict_types=1);

namespace OpenCL\Bench;

/** Measures rows and formats them as a Markdown table. */
final class Table
{
    /** @param list<Worker> $workers with the extension's worker at index 0 */
    public function __construct(private readonly array $workers)
    {
    }

    /** @param list<Worker> $workers with the extension's worker at index 0 */
    public static function formatVersions(array $workers): string
    {
        $text = "- Device: {$workers[0]->device}, driver {$workers[0]->driver}\n";
        foreach ($workers as $worker) {
            $text .= "- {$worker->implementation->getLabel()}: $worker->versions\n";
        }
        return "$text\n";
    }

    public function formatHeader(): string
    {
        $names = array_map(static fn (Worker $worker): string => $worker->implementation->getLabel(), $this->workers);

        return self::formatVersions($this->workers)
            . $this->formatCells(['Job', ...$names, 'Target', 'Measured', 'Met'])
            . '|---|' . str_repeat('--:|', count($names)) . "---|--:|---|\n";
    }

    public function measureRow(Row $row): string
    {
        $times = $row->measure($this->workers);
        if ($times === []) {
            return $this->formatCells([$row->label, 'not run']);
        }

        $extensionTime = $times[Implementation::Extension->name];
        $getTime = static fn (Worker $peer): ?float => $times[$peer->implementation->name] ?? null;
        $peerTimes = array_map($getTime, array_slice($this->workers, 1));
        if (array_filter($peerTimes) !== [] && !isset($times[Implementation::OtherModule->name])) {
            $times[Implementation::BestPeer->name] = min(array_filter($peerTimes));
        }
        $evaluate = fn (Target $target): array => $target->evaluate($times, $this->workers[0]->isOnCpu);
        $verdicts = array_map($evaluate, $row->targets);
        $formatPeerTime = static fn (?float $time): string
            => $time === null
                ? ''
                : Format::formatTime($time) . ' (' . Format::formatRatio($extensionTime / $time) . ')';

        return $this->formatCells([
            $row->label,
            Format::formatTime($extensionTime),
            ...array_map($formatPeerTime, $peerTimes),
            ...array_map(static fn (int $column): string => implode('; ', array_column($verdicts, $column)), [0, 1, 2]),
        ]);
    }

    /** @param list<string> $cells */
    private function formatCells(array $cells): string
    {
        return Format::formatTableRow(...array_pad($cells, count($this->workers) + 4, ''));
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Bench;

/** Prints the workloads' times as a Markdown table, each row as soon as it is measured. */
final class WorkloadTable
{
    /** @param non-empty-list<Implementation> $implementations with the extension at index 0 */
    public function __construct(private readonly WorkloadRunner $runner, private readonly array $implementations)
    {
    }

    /** @param list<Workload> $workloads */
    public function printRows(array $workloads): void
    {
        $getWorker = fn (Implementation $implementation): Worker => $this->runner->getWorker($implementation, 0);
        $labels = array_map(static fn (Implementation $i): string => $i->getLabel(), $this->implementations);
        echo Table::formatVersions(array_map($getWorker, $this->implementations));
        echo Format::formatTableRow('Job', ...$labels, ...['To the fastest peer']);
        echo '|---|', str_repeat('--:|', count($labels) + 1), "\n";

        $notes = '';
        foreach ($workloads as $index => $workload) {
            if ($workload->isStartup) {
                [$coldTimes, $warmTimes] = $this->runner->measureStartup($workload);
                echo $this->formatRow("$workload->label, empty caches", $coldTimes);
                echo $this->formatRow('the same, warm caches', $warmTimes);
            } else {
                $times = $this->runner->measure($workload, $index);
                echo $this->formatRow($workload->label, $times);
                $notes .= self::formatBaseline($workload, $times);
            }
        }
        echo "\n$notes";
    }

    /** @param array<string, ?float> $times */
    private function formatRow(string $label, array $times): string
    {
        $formatTime = static fn (Implementation $implementation): string => match (true) {
            isset($times[$implementation->name]) => Format::formatTime($times[$implementation->name]),
            array_key_exists($implementation->name, $times) => 'failed',
            default => '',
        };
        $time = $times[Implementation::Extension->name];
        $peerNames = array_column(array_slice($this->implementations, 1), 'name');
        $peerTimes = array_filter(array_intersect_key($times, array_flip($peerNames)));
        $ratio = $time === null || $peerTimes === [] ? '' : Format::formatRatio($time / min($peerTimes));

        return Format::formatTableRow($label, ...array_map($formatTime, $this->implementations), ...[$ratio]);
    }

    /** @param array<string, ?float> $times */
    private static function formatBaseline(Workload $workload, array $times): string
    {
        if (!isset($workload->baseline, $times[Implementation::Baseline->name])) {
            return '';
        }
        [$label, , , $factor] = $workload->baseline;
        $baselineTime = $factor * $times[Implementation::Baseline->name];
        $ratio = Format::formatRatio($times[Implementation::Extension->name] / $baselineTime);

        return "- $workload->label: $ratio $label (" . Format::formatTime($baselineTime) . ")\n";
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Bench;

/** Times prepared jobs interleaved, with a repeat count that it calibrates for each. */
final class Sampler
{
    /**
     * @param float $sampleSeconds the minimum duration of a sample
     * @param float $budgetSeconds the time after which a job is no longer sampled
     */
    public function __construct(
        private readonly int $roundCount,
        private readonly float $sampleSeconds,
        private readonly float $budgetSeconds,
        private readonly bool $needsPause,
    ) {
    }

    /**
     * @param array<string, array{Worker, string}> $participants each a worker and a job
     * @return array<string, float> median seconds, with the keys of $participants
     */
    public function measureMedians(array $participants): array
    {
        $repeatCounts = $samples = [];
        foreach ($participants as $name => [$worker, $job]) {
            // The first run compiles the kernel and faults in the memory
            $worker->run($job, 1);
            $seconds = $worker->run($job, 1);
            $seconds = $seconds < $this->sampleSeconds / 10 ? $worker->run($job, 10) : $seconds;
            $repeatCounts[$name] = (int) ceil($this->sampleSeconds / $seconds);
            $samples[$name] = $seconds > $this->budgetSeconds ? [$seconds] : [];
        }
        for ($round = 0; $round < $this->roundCount; $round++) {
            foreach ($participants as $name => [$worker, $job]) {
                if (array_sum($samples[$name]) * $repeatCounts[$name] < $this->budgetSeconds) {
                    usleep($this->needsPause ? Row::PAUSE_MICROSECONDS : 0);
                    $samples[$name][] = $worker->run($job, $repeatCounts[$name]);
                }
            }
        }
        return array_map(Row::computeMedian(...), $samples);
    }
}

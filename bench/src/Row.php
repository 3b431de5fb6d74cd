<?php

declare(strict_types=1);

namespace OpenCL\Bench;

/** One table row: a job at one size, timed on every implementation that supports it. */
final class Row
{
    private const MIN_ROUNDS = 5;
    private const MAX_ROUNDS = 101;
    private const TIME_BUDGET_NANOSECONDS = 1.2e9;

    // OpenBLAS's threads spin for about 0.1 s after a call, on the cores that the next implementation needs
    public const PAUSE_MICROSECONDS = 150_000;

    /**
     * @param list<Target> $targets
     * @param array{Implementation, string}|null $baseline
     */
    public function __construct(
        public readonly string $label,
        private readonly string $job,
        private readonly int $length,
        private readonly int $repeatCount,
        public readonly array $targets = [],
        private readonly ?array $baseline = null,
        private readonly bool $needsPause = false,
    ) {
    }

    public function getName(): string
    {
        return "$this->job $this->label";
    }

    /**
     * @param list<Worker> $workers with the extension's worker at index 0
     * @return array<string, float> median seconds by implementation; empty if the extension does not support the job
     */
    public function measure(array $workers): array
    {
        $participants = [];
        foreach ($workers as $worker) {
            if ($worker->prepare($this->job, $this->length)) {
                $participants[$worker->implementation->name] = [$worker, $this->job];
            } elseif ($worker->implementation === Implementation::Extension) {
                return [];
            }
            if ($this->baseline !== null && $this->baseline[0] === $worker->implementation) {
                $job = $this->baseline[1];
                if ($worker->prepare($job, $this->length)) {
                    $participants[Implementation::Baseline->name] = [$worker, $job];
                }
            }
        }

        $samples = $this->collectSamples($participants);
        foreach ($participants as [$worker, $job]) {
            $worker->check($job);
        }
        return array_map(self::computeMedian(...), $samples);
    }

    /**
     * @param array<string, array{Worker, string}> $participants
     * @return array<string, list<float>>
     */
    private function collectSamples(array $participants): array
    {
        // Warm-up: compiles the kernel and faults in the memory
        foreach ($participants as [$worker, $job]) {
            $worker->run($job, $this->repeatCount);
        }

        $samples = [];
        $names = array_keys($participants);
        $deadline = hrtime(true) + self::TIME_BUDGET_NANOSECONDS;
        for ($round = 0; $round < self::MAX_ROUNDS; $round++) {
            if ($round >= self::MIN_ROUNDS && hrtime(true) >= $deadline) {
                break;
            }
            // Random order, so that no implementation always inherits the cache state and clock speed of the same one
            shuffle($names);
            foreach ($names as $name) {
                [$worker, $job] = $participants[$name];
                usleep($this->needsPause ? self::PAUSE_MICROSECONDS : 0);
                $samples[$name][] = $worker->run($job, $this->repeatCount);
            }
        }
        return $samples;
    }

    /** @param list<float> $values */
    public static function computeMedian(array $values): float
    {
        sort($values);
        return ($values[intdiv(count($values) - 1, 2)] + $values[intdiv(count($values), 2)]) / 2;
    }
}

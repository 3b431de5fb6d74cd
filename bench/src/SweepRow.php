<?php

declare(strict_types=1);

namespace OpenCL\Bench;

use RuntimeException;

/** One row of the sweep. There are hundreds, so each calibrates its own repeat count and takes few samples. */
final class SweepRow
{
    // A GPU takes about 0.2 ms to switch between worker processes
    private const SAMPLE_SECONDS = 0.008;

    // The time after which an implementation is no longer sampled
    private const TIME_BUDGET_SECONDS = 0.2;

    private readonly string $job;

    /** @var array<string, float> median seconds by implementation */
    public array $times = [];

    /** In bytes per second, at about the time of the measurement. */
    public float $copyBandwidth = 0;

    /**
     * @param string $input a description of the type, size and data distribution
     * @param list<string|int> $job the job's name and arguments
     * @param int $bytes the minimum bytes read and written, unless the extension's check returns a count
     * @param bool $hasBandwidthTarget whether the row must reach half of the device copy bandwidth
     */
    public function __construct(
        public readonly string $label,
        public readonly string $input,
        array $job,
        private readonly int $length,
        public int $bytes = 0,
        public readonly bool $hasBandwidthTarget = false,
        private readonly bool $needsPause = false,
    ) {
        $this->job = implode(':', array_map(static fn (string|int $token): string => rawurlencode("$token"), $job));
    }

    public function getName(): string
    {
        return "$this->label $this->input";
    }

    public function enqueueWarmUp(Worker $worker): void
    {
        $worker->enqueueWarmUp($this->job, $this->length);
    }

    /** @param list<Worker> $workers with the extension's worker at index 0 */
    public function measure(array $workers, int $roundCount): void
    {
        $participants = [];
        foreach ($workers as $worker) {
            if ($worker->prepare($this->job, $this->length)) {
                $participants[$worker->implementation->name] = [$worker, $this->job];
            }
        }
        $sampler = new Sampler($roundCount, self::SAMPLE_SECONDS, self::TIME_BUDGET_SECONDS, $this->needsPause);
        $this->times = $sampler->measureMedians($participants);
        $results = array_map(fn (array $participant): array => $participant[0]->check($this->job), $participants);
        $this->verifyResults($results);
    }

    /** @param array<string, array{values?: list<string>, tolerance?: float, bytes?: int}> $results by name */
    private function verifyResults(array $results): void
    {
        $actual = $results[Implementation::Extension->name] ?? [];
        $this->bytes = $actual['bytes'] ?? $this->bytes;
        $reference = $results[Implementation::CuPy->name] ?? $results[Implementation::NumPy->name]
            ?? $results[Implementation::PyTorch->name] ?? null;
        if (!isset($actual['values'], $reference)) {
            return;
        }
        if (!self::matchesReference($actual['values'], $reference)) {
            throw new RuntimeException('incorrect result: ' . json_encode([$actual, $reference]));
        }
        // PyOpenCL silently ignores some strides, and PyTorch defines some operations differently
        foreach ([Implementation::PyOpenCL->name, Implementation::PyTorch->name] as $peer) {
            if (!self::matchesReference($results[$peer]['values'] ?? [], $reference)) {
                unset($this->times[$peer]);
            }
        }
    }

    /**
     * @param list<string> $values
     * @param array{values?: list<string>, tolerance?: float, magnitude?: float} $reference
     */
    private static function matchesReference(array $values, array $reference): bool
    {
        $tolerance = $reference['tolerance'] ?? 0;
        $minMagnitude = 0.01 * ($reference['magnitude'] ?? 1);
        $differs = static fn (?string $value, ?string $expected): bool => $value !== $expected
            && !($tolerance > 0 && is_numeric($value) && is_numeric($expected)
                && abs($value - $expected) <= $tolerance * max(abs((float) $expected), $minMagnitude));

        return array_filter(array_map($differs, $values, $reference['values'] ?? [])) === [];
    }
}

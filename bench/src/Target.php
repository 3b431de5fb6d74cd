<?php

declare(strict_types=1);

namespace OpenCL\Bench;

use Closure;

/** An upper limit on a metric computed from a row's times. */
final class Target
{
    /**
     * @param Closure(float, float): float $metric takes the extension's time and the time of $other
     * @param Closure(float): string $format
     */
    private function __construct(
        private readonly float $limit,
        private readonly Closure $metric,
        private readonly Closure $format,
        private readonly Implementation $other = Implementation::Extension,
        private readonly string $otherName = '',
        private bool $appliesOnCpu = true,
    ) {
    }

    public static function limitTime(float $seconds): self
    {
        return new self($seconds, static fn (float $time): float => $time, Format::formatTime(...));
    }

    public static function limitRatio(float $factor, Implementation $other, ?string $name = null): self
    {
        $metric = static fn (float $time, float $otherTime): float => $time / $otherTime;

        return new self($factor, $metric, Format::formatRatio(...), $other, $name ?? $other->name);
    }

    public static function limitOverhead(float $seconds, Implementation $other, string $name): self
    {
        $metric = static fn (float $time, float $otherTime): float => $time - $otherTime;

        return new self($seconds, $metric, Format::formatTime(...), $other, "over $name");
    }

    /** Disables the target on CPU devices, for a job where the driver's variance exceeds the margin. */
    public function skipOnCpu(): self
    {
        $this->appliesOnCpu = false;
        return $this;
    }

    /**
     * @param array<string, float> $times
     * @return array{string, string, string} the target's description, the measured value and the verdict
     */
    public function evaluate(array $times, bool $isOnCpu): array
    {
        $otherTime = $times[$this->other->name] ?? NAN;
        $metric = ($this->metric)($times[Implementation::Extension->name], $otherTime);
        $description = rtrim('≤ ' . ($this->format)($this->limit) . " $this->otherName");

        return [
            $this->other === Implementation::Baseline
                ? "$description (" . Format::formatTime($otherTime) . ')'
                : $description,
            is_nan($metric) ? '' : ($this->format)($metric),
            match (true) {
                is_nan($metric) => 'not run',
                $isOnCpu && !$this->appliesOnCpu => 'GPU only',
                $metric <= $this->limit => 'yes',
                default => '**no**',
            },
        ];
    }
}

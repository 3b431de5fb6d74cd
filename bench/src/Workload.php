<?php

declare(strict_types=1);

namespace OpenCL\Bench;

/** A whole computation at one size, which every implementation runs on equal inputs. */
final class Workload
{
    /** The largest relative error between two samples, in the Euclidean norm. TF32 products exceed that of `float`. */
    private const TOLERANCES = ['half' => 1e-2, 'float' => 1e-4, 'double' => 1e-12];

    public readonly string $job;

    /**
     * @param list<int> $shape
     * @param array{string, string, int, int}|null $baseline another job of the extension to compare with: its label,
     *     name, length and the factor for its time
     * @param bool $isStartup whether the time runs from process start to the first result
     */
    public function __construct(
        public readonly string $label,
        string $name,
        private readonly string $type,
        array $shape,
        public readonly int $seed,
        public readonly ?array $baseline = null,
        public readonly bool $isStartup = false,
    ) {
        $this->job = "workload:$name:$type:" . implode('x', $shape);
    }

    public function getName(): string
    {
        return $this->label;
    }

    /**
     * @param list<string> $sample the element count, followed by the sampled elements
     * @param list<string> $otherSample
     */
    public function areSamplesClose(array $sample, array $otherSample): bool
    {
        if (array_shift($sample) !== array_shift($otherSample)) {
            return false;
        }
        $squaredError = $squaredNorm = 0;
        foreach (array_map(null, $sample, $otherSample) as [$value, $otherValue]) {
            if (!is_numeric($value) || !is_numeric($otherValue)) {
                return false;
            }
            $squaredError += ($value - $otherValue) ** 2;
            $squaredNorm += $value ** 2;
        }
        return $squaredError <= self::TOLERANCES[$this->type] ** 2 * $squaredNorm;
    }
}

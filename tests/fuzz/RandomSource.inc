<?php

namespace OpenCL\Tests\Fuzz;

use Random\Engine\Xoshiro256StarStar;
use Random\Randomizer;

/** The only source of randomness, so that a seed reproduces its iteration. */
final class RandomSource
{
    private Randomizer $random;

    public function __construct(int $seed)
    {
        $this->random = new Randomizer(new Xoshiro256StarStar($seed));
    }

    public function getInt(int $min, int $max): int
    {
        return $this->random->getInt($min, max($min, $max));
    }

    public function getBool(int $percent): bool
    {
        return $this->getInt(1, 100) <= $percent;
    }

    public function pickOne(mixed ...$choices): mixed
    {
        return $choices ? $choices[$this->getInt(0, count($choices) - 1)] : throw new MissingValueException();
    }

    public function getBytes(int $size): string
    {
        return $size > 0 ? $this->random->getBytes($size) : '';
    }

    /** Returns the results of between $min and $max calls of $generate. */
    public function generateList(int $min, int $max, callable $generate): array
    {
        return array_map(fn () => $generate(), array_fill(0, $this->getInt($min, $max), null));
    }
}

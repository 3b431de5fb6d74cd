<?php

namespace OpenCL\Tests\Fuzz;

use Closure;

/** Runs $callback during an extension call: on conversion to string, and on destruction. */
final class ReentrantValue
{
    public function __construct(public readonly string $text, private readonly Closure $callback)
    {
    }

    public function __toString(): string
    {
        ($this->callback)();
        return $this->text;
    }

    public function __destruct()
    {
        ($this->callback)();
    }
}

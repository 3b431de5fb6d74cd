<?php

declare(strict_types=1);

namespace OpenCL\Bench;

use Closure;

/** The arguments and result check with which bench/startup runs an example and its Python baseline. */
final class Example
{
    /**
     * @param string $resultMarker a substring of the output line that has the first result
     * @param list<int|string> $arguments
     * @param Closure(Script, Script): bool $isCorrect takes the script to check and the script to compare it with
     */
    public function __construct(
        public readonly string $resultMarker,
        public readonly array $arguments,
        public readonly Closure $isCorrect,
        public readonly bool $needsGd = false,
    ) {
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Search;

final readonly class SearchResult
{
    /** @param array<mixed> $metadata */
    public function __construct(public string $id, public float $score, public array $metadata)
    {
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Search\Index;

/**
 * A state of an index. Every insertion and deletion takes the next sequence number. The random token distinguishes
 * states with equal numbers, which arise when a file is recreated or restored from a backup.
 *
 * @internal
 */
final readonly class Commit
{
    /** @param int<0, max> $itemCount */
    public function __construct(public int $sequence, public int $token, public int $itemCount)
    {
    }
}

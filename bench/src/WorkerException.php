<?php

declare(strict_types=1);

namespace OpenCL\Bench;

use RuntimeException;

/** A worker replied with an error, or exited. */
final class WorkerException extends RuntimeException
{
    public function __construct(public readonly Implementation $implementation, string $request, string $reply)
    {
        parent::__construct("{$implementation->getLabel()} failed at \"" . rawurldecode($request) . "\": $reply");
    }
}

<?php

namespace OpenCL\Tests\Fuzz;

/** Thrown when the pool has no value of a kind that a call requires. */
final class MissingValueException extends \Exception
{
}

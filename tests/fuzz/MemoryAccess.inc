<?php

namespace OpenCL\Tests\Fuzz;

use Closure;

/** The effect of a call on memory: a copy from $from to $to, or a comparison of $from with $observed. */
final class MemoryAccess
{
    /** True if this access is unordered with a conflicting access to the same memory */
    public bool $has_race = false;

    /** @var resource|null retained only if the command can still fail */
    public $event = null;

    public ?int $event_id = null;
    public ?int $queue_id = null;
    public bool $is_complete = false;

    public function __construct(
        public readonly ?Region $from,
        public readonly ?Region $to = null,
        public readonly ?Closure $transform = null,
        public readonly ?string $observed = null,
    ) {
    }

    /** Applies the access to the model. Returns the number of known bytes compared, or null if $observed is null. */
    public function replay(string $call): ?int
    {
        // An access without a source only reserves its destination
        [$bytes, $known_mask] = $this->from?->read() ?? $this->to->read();
        $status = is_resource($this->event) ? cl_get_event_info($this->event, CL_EVENT_COMMAND_EXECUTION_STATUS) : null;
        if ($this->has_race || ($this->event !== null && ($status ?? CL_QUEUED) > CL_COMPLETE)) {
            $known_mask = str_repeat("\0", strlen($known_mask));
        }

        if ($this->observed !== null) {
            if (
                strlen($this->observed) !== strlen($bytes)
                || trim(($this->observed ^ $bytes) & $known_mask, "\0") !== ''
            ) {
                [$actual, $expected] = [bin2hex($this->observed & $known_mask), bin2hex($bytes & $known_mask)];
                throw new \LogicException("$call returned\n$actual\nbut the model has\n$expected");
            }
            return substr_count($known_mask, "\xFF");
        }
        if ($status === null || $status >= CL_COMPLETE) {
            $this->to?->write($this->transform !== null ? ($this->transform)($bytes) : $bytes, $known_mask);
        }
        return null;
    }
}

<?php

namespace OpenCL\Tests\Fuzz;

/** The model of one allocation: its bytes, and a mask of the bytes whose values are known. */
final class Memory
{
    public string $bytes;

    /** "\xFF" for each known byte, else "\0" */
    public string $known_mask;

    /** True if the memory aliases other memory in a way that OpenCL leaves undefined, so that no byte is ever known */
    public bool $is_opaque = false;

    /** @var list<MemoryAccess> the commands that may still be using this memory */
    public array $pending_accesses = [];

    /** Incremented by each access that may write, to detect stale mappings */
    public int $version = 0;

    /** Accesses never race if $is_on_host, since the extension orders all uses of host memory. */
    public function __construct(int $size, public readonly bool $is_on_host)
    {
        $this->bytes = str_repeat("\0", $size);
        $this->known_mask = str_repeat("\xFF", $size);
    }
}

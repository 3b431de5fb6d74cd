<?php

require __DIR__ . '/../support.inc';

const ALLOCATION_SIZE = 8 << 20;

// Stores $value in an unreachable cycle. Returns a weak reference to the cycle.
function create_garbage_cycle($value)
{
    $cycle = new stdClass();
    $cycle->self_reference = $cycle;
    $cycle->value = $value;
    return WeakReference::create($cycle);
}

function count_uncollected($references)
{
    return count(array_filter($references, fn ($reference) => $reference->get() !== null));
}

// Calls $allocate for 256 MiB of garbage, in too few cycles to reach PHP's own collection threshold
function check_garbage_collection($allocate)
{
    $references = [];
    for ($i = $peak_count = 0; $i < 32; $i++) {
        $references[] = create_garbage_cycle($allocate());
        $peak_count = max($peak_count, count_uncollected($references));
    }
    gc_collect_cycles();
    echo $peak_count <= 16 ? "collected\n" : "$peak_count uncollected\n";
}

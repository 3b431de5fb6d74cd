<?php

/**
 * Awaits a build and several kernels from an event loop, which sleeps until a callback is pending.
 *
 * Usage: php event_loop.php [LIMIT...]
 */

declare(strict_types=1);

use OpenCL\HostArray;
use OpenCL\OpenCLException;

const SOURCE = <<<'CL'
    kernel void count_primes(global uint *count)
    {
        uint n = get_global_id(0);
        bool prime = n >= 2;
        for (uint divisor = 2; prime && divisor * divisor <= n; divisor++) {
            prime = n % divisor != 0;
        }
        if (prime) {
            atomic_inc(count);
        }
    }
    CL;

/**
 * Starts counting the primes below $limit without blocking, and passes the count to $onResult.
 * @param resource $program
 * @param callable(int): void $onResult
 */
function countPrimes($program, int $limit, callable $onResult): void
{
    $queue = cl_get_default_queue();
    $count = new HostArray(1, 'uint');
    $buffer = cl_create_buffer(cl_get_default_context(), CL_MEM_READ_WRITE, data: $count);
    $kernel = cl_create_kernel($program, 'count_primes');
    cl_set_kernel_args($kernel, $buffer);
    cl_enqueue_nd_range_kernel($queue, $kernel, $limit);

    $read = cl_enqueue_read_buffer($queue, $buffer, $count, blocking: false);
    cl_set_event_callback($read, CL_COMPLETE, function ($event, int $status) use ($count, $onResult): void {
        if ($status !== CL_COMPLETE) {
            throw new OpenCLException('The device could not count the primes', $status);
        }
        $onResult($count[0]);
    });
}

$limits = array_map(intval(...), array_slice($argv, 1)) ?: [100_000, 1_000_000, 3_000_000];
$pendingCount = count($limits);

// With a callback, the build runs in the background
$program = cl_create_program_with_source(cl_get_default_context(), SOURCE);
cl_build_program($program, callback: function ($program) use ($limits, &$pendingCount): void {
    echo "The program is built\n";
    foreach ($limits as $limit) {
        countPrimes($program, $limit, function (int $primes) use ($limit, &$pendingCount): void {
            echo "There are $primes primes below $limit\n";
            $pendingCount--;
        });
    }
});

// A server would watch its sockets in the same call; ReactPHP and Revolt accept it like any other stream
$callbacks = cl_get_callback_stream();
$wakeUps = 0;
while ($pendingCount > 0) {
    [$readable, $none] = [[$callbacks], null];
    stream_select($readable, $none, $none, seconds: null);
    cl_dispatch_callbacks();
    $wakeUps++;
}
echo "Wake-ups of the loop: $wakeUps\n";

<?php

/**
 * Splits one job over all devices, which work at the same time: finding the longest Collatz chain below a limit.
 * With PoCL-Remote the devices are those of other machines, and the script is the same.
 *
 * Usage: php all_devices.php [LIMIT]
 */

declare(strict_types=1);

namespace AllDevices;

use OpenCL\HostArray;

// Each work-item tries every n-th number of its device's range, and stores (steps, start) of the longest chain
const SOURCE = <<<'CL'
    kernel void longest_chain(global ulong2 *longest, ulong first, ulong end)
    {
        ulong2 best = 0;
        for (ulong start = first + get_global_id(0); start < end; start += get_global_size(0)) {
            ulong steps = 0;
            for (ulong n = start; n > 1; steps++) {
                n = n % 2 ? 3 * n + 1 : n / 2;
            }
            if (steps > best.x) {
                best = (ulong2)(steps, start);
            }
        }
        longest[get_global_id(0)] = best;
    }
    CL;

const ITEMS_PER_COMPUTE_UNIT = 1024;

final class Worker
{
    public readonly string $name;

    public readonly int $computeUnits;

    /** Accessing an element waits for the pending read, and throws if the device has failed. */
    public readonly HostArray $results;

    /** @var resource the event of the last launch, for querying its execution status */
    public $launch;

    /** @var resource */
    private $queue;

    /** @var resource */
    private $kernel;

    /** @var resource */
    private $buffer;

    /** @param resource $device */
    public function __construct($device)
    {
        $this->name = cl_get_device_info($device, CL_DEVICE_NAME);
        $this->computeUnits = cl_get_device_info($device, CL_DEVICE_MAX_COMPUTE_UNITS);
        $this->results = new HostArray($this->computeUnits * ITEMS_PER_COMPUTE_UNIT, 'ulong2');

        // A context cannot span the drivers of two vendors, so each device gets its own
        $context = cl_create_context($device);
        $program = cl_create_program_with_source($context, SOURCE);
        cl_build_program($program);
        $this->kernel = cl_create_kernel($program, 'longest_chain');
        $this->buffer = cl_create_buffer($context, CL_MEM_WRITE_ONLY, $this->results->byteSize);
        $this->queue = cl_create_command_queue($context);
    }

    /** Does not block. Without the flush, a driver may not start the commands until the host waits for them. */
    public function start(int $first, int $end): void
    {
        cl_set_kernel_args($this->kernel, longest: $this->buffer, first: $first, end: $end);
        $this->launch = cl_enqueue_nd_range_kernel($this->queue, $this->kernel, count($this->results));
        cl_enqueue_read_buffer($this->queue, $this->buffer, $this->results, blocking: false);
        cl_flush($this->queue);
    }
}

/**
 * Assigns each device a range proportional to its compute unit count, and starts it without blocking.
 * @param list<Worker> $workers
 */
function startAll(array $workers, int $limit): void
{
    $totalUnits = array_sum(array_column($workers, 'computeUnits'));
    [$units, $first] = [0, 0];
    foreach ($workers as $worker) {
        $units += $worker->computeUnits;
        $end = intdiv($limit * $units, $totalUnits);
        $worker->start($first, $end);
        $first = $end;
    }
}

/**
 * @param list<Worker> $workers
 * @return array{int, int} the steps of the longest chain, and the smallest number that starts one
 */
function findLongestChain(array $workers): array
{
    $best = [0, 1];
    foreach ($workers as $worker) {
        foreach ($worker->results as [$steps, $start]) {
            if ($steps > $best[0] || ($steps > 0 && $steps === $best[0] && $start < $best[1])) {
                $best = [$steps, $start];
            }
        }
    }
    return $best;
}

if (realpath($_SERVER['SCRIPT_FILENAME']) === __FILE__) {
    $limit = max(2, (int) ($argv[1] ?? 10_000_000));
    // With no device, the second call throws and says what to install
    $devices = cl_get_device_ids() ?: cl_get_context_info(cl_get_default_context(), CL_CONTEXT_DEVICES);
    $workers = array_values(array_map(fn ($device): Worker => new Worker($device), $devices));
    foreach ($workers as $worker) {
        echo "Using $worker->name, with $worker->computeUnits compute units\n";
    }

    startAll($workers, $limit);
    [$steps, $start] = findLongestChain($workers);
    echo "Below $limit, the longest chain starts at $start and takes $steps steps\n";
}

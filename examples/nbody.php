<?php

/**
 * Moves bodies under each other's gravity: structs, local memory, and the device's own timing.
 *
 * Usage: php nbody.php [BODIES [STEPS]]
 */

declare(strict_types=1);

use OpenCL\HostArray;
use Random\Engine\Mt19937;
use Random\Randomizer;

const BODY = ['position' => 'float3', 'velocity' => 'float3', 'mass' => 'float'];
const TIME_STEP = 0.01;
// Added to each squared distance, so that a close pair's force stays finite
const SOFTENING = 0.01;

const SOURCE = <<<'CL'
    typedef struct {
        float3 position, velocity;
        float mass;
    } body;

    kernel void advance(global const body *now, global body *next, local float4 *tile,
                        uint count, float dt, float softening)
    {
        uint id = get_global_id(0), lane = get_local_id(0), lanes = get_local_size(0);
        // Work-items past the last body still have to fill the tile and reach the barriers
        body self = now[min(id, count - 1)];
        float3 acceleration = 0;

        // The work-group reads each body from global memory once, and shares it in local memory
        for (uint first = 0; first < count; first += lanes) {
            uint other = first + lane;
            tile[lane] = other < count ? (float4)(now[other].position, now[other].mass) : (float4)(0);
            barrier(CLK_LOCAL_MEM_FENCE);
            for (uint i = 0; i < lanes; i++) {
                float3 offset = tile[i].xyz - self.position;
                float inverse = rsqrt(dot(offset, offset) + softening);
                acceleration += offset * (tile[i].w * inverse * inverse * inverse);
            }
            barrier(CLK_LOCAL_MEM_FENCE);
        }

        self.velocity += dt * acceleration;
        self.position += dt * self.velocity;
        if (id < count) {
            next[id] = self;
        }
    }
    CL;

/** Returns $count bodies that rotate about the z axis. The seed is fixed, so every run has the same bodies. */
function createBodies(int $count): HostArray
{
    $random = new Randomizer(new Mt19937(1));
    $coordinate = fn (): float => $random->getInt(-1000, 1000) / 1000;
    $bodies = new HostArray($count, BODY);
    for ($i = 0; $i < $count; $i++) {
        [$x, $y, $z] = [$coordinate(), $coordinate(), $coordinate()];
        $mass = (1 + $coordinate() / 2) / $count;
        $bodies[$i] = ['position' => [$x, $y, $z], 'velocity' => [-$y / 2, $x / 2, 0], 'mass' => $mass];
    }
    return $bodies;
}

$count = max(1, (int) ($argv[1] ?? 4096));
$steps = max(1, (int) ($argv[2] ?? 10));

$context = cl_get_default_context();
$queue = cl_create_command_queue($context, properties: CL_QUEUE_PROFILING_ENABLE);
$program = cl_create_program_with_source($context, SOURCE);
cl_build_program($program);
$kernel = cl_create_kernel($program, 'advance');

$bodies = createBodies($count);
$now = cl_create_buffer($context, CL_MEM_READ_WRITE, data: $bodies);
$next = cl_create_buffer($context, CL_MEM_READ_WRITE, $bodies->byteSize);

$groupSize = min(128, cl_get_kernel_work_group_info($kernel, name: CL_KERNEL_WORK_GROUP_SIZE));
$globalSize = intdiv($count + $groupSize - 1, $groupSize) * $groupSize;
$tileBytes = $groupSize * HostArray::sizeOf('float4');
cl_set_kernel_args($kernel, tile: $tileBytes, count: $count, dt: TIME_STEP, softening: SOFTENING);

$launches = [];
for ($step = 0; $step < $steps; $step++) {
    cl_set_kernel_args($kernel, now: $now, next: $next);
    $launches[] = cl_enqueue_nd_range_kernel($queue, $kernel, $globalSize, $groupSize);
    [$now, $next] = [$next, $now];
}
cl_enqueue_read_buffer($queue, $now, $bodies);

$nanoseconds = 0;
foreach ($launches as $launch) {
    $times = cl_get_event_profiling_info($launch);
    $nanoseconds += $times['end'] - $times['start'];
}

printf("%d bodies, %d steps, %.3f ms a step on the device\n", $count, $steps, $nanoseconds / $steps / 1e6);
printf("%.1f million interactions a second\n", $count ** 2 * $steps / $nanoseconds * 1e3);
vprintf("The first body is now at (%.4f, %.4f, %.4f)\n", $bodies[0]['position']);

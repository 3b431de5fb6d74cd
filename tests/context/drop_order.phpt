--TEST--
Handles may be dropped in any order while their commands run
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$random = new Random\Randomizer(new Random\Engine\Mt19937(1));
$results = [];
foreach (range(1, 12) as $iteration) {
    $handles = [];
    $handles[] = $context = cl_create_context(get_device());
    $handles[] = $queue = cl_create_command_queue($context);
    $handles[] = $program = build_program('kernel void twice(global int *x) { *x *= 2; }', null, $context);
    $handles[] = $kernel = cl_create_kernel($program, 'twice');
    $handles[] = $buffer = create_buffer([$iteration], 'int', $context);
    cl_set_kernel_args($kernel, $buffer);
    $handles[] = cl_enqueue_nd_range_kernel($queue, $kernel, 1);
    $result = new HostArray(1, 'int');
    $handles[] = cl_enqueue_read_buffer($queue, $buffer, $result, blocking: false);
    unset($context, $queue, $program, $kernel, $buffer);

    foreach ($random->shuffleArray(array_keys($handles)) as $key) {
        if ($iteration % 2 === 0) {
            cl_release($handles[$key]);
        }
        unset($handles[$key]);
    }
    $results[] = $result[0];
}
print_json($results);
print_json(array_map(fn ($resource_type) => count(get_resources($resource_type)), ['cl_context', 'cl_program', 'cl_mem', 'cl_event']));
?>
--EXPECT--
[2,4,6,8,10,12,14,16,18,20,22,24]
[0,0,0,0]

--TEST--
examples/all_devices.php matches a PHP reference on sub-devices, which run concurrently
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../device/devices.inc';

if (!find_partitionable_device(CL_DEVICE_PARTITION_BY_COUNTS)) {
    die('skip no device can be partitioned');
}
?>
--FILE--
<?php

use AllDevices\Worker;

use function AllDevices\{findLongestChain, startAll};

require __DIR__ . '/../support.inc';
require __DIR__ . '/../device/devices.inc';
require __DIR__ . '/../../examples/all_devices.php';

function find_longest_chain_in_php($limit)
{
    $best = [0, 1];
    for ($start = 2; $start < $limit; $start++) {
        for ([$n, $steps] = [$start, 0]; $n > 1; $steps++) {
            $n = $n % 2 ? 3 * $n + 1 : $n / 2;
        }
        $best = $steps > $best[0] ? [$steps, $start] : $best;
    }
    return $best;
}

$parent_device = find_partitionable_device(CL_DEVICE_PARTITION_BY_COUNTS);
$sub_devices = cl_create_sub_devices($parent_device, [CL_DEVICE_PARTITION_BY_COUNTS => [1, 1]]);
$workers = array_map(fn ($sub_device) => new Worker($sub_device), $sub_devices);

// The limits put the maximum at the last number, at the first number of the second partition, and on a tie
foreach ([2, 28, 54, 55, 1000, 20, 10_000] as $limit) {
    startAll($workers, $limit);
    echo "$limit: ";
    print_json([findLongestChain($workers), findLongestChain($workers) === find_longest_chain_in_php($limit)]);
}

// On two cores, Intel's runtime has one kernel thread and runs the sub-devices sequentially
$platform = cl_get_platform_info(cl_get_device_info($parent_device, CL_DEVICE_PLATFORM), CL_PLATFORM_NAME);
$active_statuses = str_starts_with($platform, 'Intel') ? [CL_RUNNING, CL_SUBMITTED] : [CL_RUNNING];

// Under load one launch can finish before the other starts, so $limit doubles until both are observed running
$is_concurrent = false;
for ($limit = 100_000; !$is_concurrent && $limit < 30_000_000; $limit *= 2) {
    startAll($workers, $limit);
    do {
        $statuses = array_map(fn ($worker) => cl_get_event_info($worker->launch)['command_execution_status'], $workers);
        $is_concurrent = array_diff($statuses, $active_statuses) === [];
        usleep(100);
    } while (!$is_concurrent && min($statuses) > CL_COMPLETE);
    findLongestChain($workers);
}
var_dump($is_concurrent);
?>
--EXPECT--
2: [[0,1],true]
28: [[111,27],true]
54: [[111,27],true]
55: [[112,54],true]
1000: [[178,871],true]
20: [[20,18],true]
10000: [[261,6171],true]
bool(true)

--TEST--
Array operations throw in a forked child, and the parent's arrays stay valid
--EXTENSIONS--
opencl
pcntl
--SKIPIF--
<?php

require __DIR__ . '/../process/process.inc';
skip_under_asan();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../process/process.inc';

$materialized = DeviceArray::from([1, 2], 'int');
$lazy = $materialized + 1;

echo wait_for_child(fork_child(function () use (&$materialized, &$lazy) {
    $actions = [
        fn () => $materialized->toArray(), fn () => $materialized[0], fn () => $materialized[0] = 5, fn () => $materialized + 1,
        fn () => $lazy->compute(), fn () => $materialized->sum(), fn () => $materialized->compute(), fn () => $materialized->event(),
        fn () => DeviceArray::from([1], 'int'),
    ];
    foreach ($actions as $i => $action) {
        try {
            $action();
            echo "Action $i did not throw\n";
        } catch (\OpenCL\OpenCLException $error) {
            echo str_contains($error->getMessage(), 'forked') ? '' : $error;
        }
    }
    unset($actions, $action, $error);
    $materialized = $lazy = null;
    return 7;
})), "\n";
print_json([$materialized, $lazy]);
?>
--EXPECT--
exit 7
[[1,2],[2,3]]

--TEST--
A worker's resident size returns to its baseline after a request that allocated much memory
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';
require __DIR__ . '/../soak/soak.inc';

skip_without_fpm();
skip_without_resident_size();
skip_on_oclgrind('is too slow for hundreds of MiB');
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';
require __DIR__ . '/../soak/soak.inc';

// Each entry: an expression that allocates 2 MiB, and the MiB that the memory pool may retain
$allocations = [
    'buffers' => ['cl_create_buffer(cl_get_default_context(), 0, 2 << 20, str_repeat("x", 2 << 20))', 0],
    'host arrays' => ['(new OpenCL\HostArray(2 << 20, "uchar"))->fill(1)', 0],
    'device arrays' => ['OpenCL\DeviceArray::full(1 << 19, 1, "int")->compute()', 64],
];
$server = start_fpm(['memory_limit' => '1G']);
foreach ($allocations as $name => [$expression, $pool_mib]) {
    // The second request starts only when the first has ended
    $measure_after = function ($count) use ($server, $expression) {
        echo $server->run("for (\$i = 0; \$i < $count; \$i++) \$retained[] = $expression;");
        return get_resident_size($server->getWorkerPid()) >> 20;
    };
    $measure_after(1);
    $size_before = $measure_after(1);
    $growth = $measure_after(100) - $size_before;
    echo "$name: ", $growth <= $pool_mib + 24 ? 'returned' : "$growth MiB more", "\n";
}
?>
--EXPECT--
buffers: returned
host arrays: returned
device arrays: returned

--TEST--
A request's contexts, buffers and pinned arrays are freed when the request ends
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';
require __DIR__ . '/../soak/soak.inc';

skip_without_fpm();
skip_without_resident_size();
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';
require __DIR__ . '/../soak/soak.inc';

$server = start_fpm();
// Pinned arrays are resident on every kind of device, and keep their context alive
$request = <<<'PHP'
    foreach ([cl_get_default_context(), cl_create_context(get_device())] as $context) {
        $retained[] = OpenCL\HostArray::pinned($context, 32 << 20, 'uchar')->fill(1);
        $retained[] = cl_create_buffer($context, CL_MEM_READ_WRITE, data: end($retained));
        $retained[] = &$retained;
    }
    echo count($retained), "\n";
    PHP;
// A worker ends one request before it starts the next
$measure_size = fn () => get_resident_size($server->getWorkerPid());

echo $server->run($request);
$initial_size = $measure_size();
for ($i = 0; $i < 6; $i++) {
    echo $server->run($request);
    $sizes[] = $measure_size();
}
// A driver may free asynchronously, so take the minimum: a leak would raise every sample
print_json(min(array_slice($sizes, 2)) - $initial_size < 32 << 20);
?>
--EXPECT--
6
6
6
6
6
6
6
true

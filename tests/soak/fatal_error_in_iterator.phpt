--TEST--
A fatal error while HostArray::from() reads an iterator leaks no values in the worker
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../fpm/fpm.inc';
require __DIR__ . '/soak.inc';

skip_without_fpm();
skip_without_resident_size();
?>
--FILE--
<?php

require __DIR__ . '/../fpm/fpm.inc';
require __DIR__ . '/soak.inc';

$server = start_fpm();
$request = <<<'PHP'
    function generate_values()
    {
        yield from array_fill(0, 30_000, range(1, 16));
        eval('function generate_values() {}');
    }
    OpenCL\HostArray::from(generate_values(), 'long16');
    PHP;

echo trim($server->run($request)), "\n";
run_soak_test(fn () => $server->run($request), size: 1, short_count: 10, full_count: 1000, pid: $server->getWorkerPid());
?>
--EXPECTF--
Fatal error: Cannot redeclare %Sgenerate_values() %s
flat: %d iterations added %d KiB to %d KiB

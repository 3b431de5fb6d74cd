--TEST--
Workers forked before the first cl_* call can each use OpenCL, and phpinfo() does not initialize it
--EXTENSIONS--
opencl
pcntl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';
require __DIR__ . '/devices.inc';

ob_start();
phpinfo(INFO_MODULES);
print_json(str_contains(ob_get_clean(), 'opencl.device'));
$array = HostArray::from([1, 2], 'int');

$child = pcntl_fork();
if ($child === 0) {
    print_json([compute_squares(cl_get_default_context()), $array]);
    exit(7);
}
pcntl_waitpid($child, $status);
print_json(pcntl_wexitstatus($status));
print_json(compute_squares(cl_get_default_context()));
?>
--EXPECT--
true
[[0,1,4,9],[1,2]]
7
[0,1,4,9]

--TEST--
A spawned PHP process can use OpenCL after its parent has, and the parent can continue
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/process.inc';

$kernel = build_mark_kernel();
print_json(run_mark_kernel($kernel, 2));

$code = 'require $argv[1]; print_json(run_mark_kernel(build_mark_kernel(), 3));';
$module = ini_get('extension_dir') . '/opencl.so';
$command = [PHP_BINARY, '-n', '-d', "extension=$module", '-r', $code, __DIR__ . '/process.inc'];
print_json(proc_close(proc_open($command, [], $pipes)));
print_json(run_mark_kernel($kernel, 2));
?>
--EXPECT--
2
3
0
2

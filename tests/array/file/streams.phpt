--TEST--
Compressed files and the standard streams work, and an allocation retry does not restart the read
--EXTENSIONS--
opencl
zlib
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/file.inc';
require __DIR__ . '/../../faults/faults.inc';

$directory = enter_temporary_directory();
$array = DeviceArray::from([[1, 2], [3, 4]], 'int');
$array->toNpy('compress.zlib://a.npy.gz');
$array->toNpy("file://$directory/a.npy");
print_json(gzdecode(file_get_contents('a.npy.gz')) === file_get_contents('a.npy'));
print_array(DeviceArray::fromNpy('compress.zlib://a.npy.gz'));
print_array(DeviceArray::fromFile('compress.zlib://a.npy.gz', 'int', 2, 136));
ob_start();
$array->toNpy('php://output');
print_json(ob_get_clean() === file_get_contents('a.npy'));

file_put_contents('copy.php', <<<'PHP'
    <?php
    $cycle = new stdClass();
    $cycle->members = [$cycle, OpenCL\DeviceArray::fromFile('a.npy', 'char', 1)];
    unset($cycle);
    OpenCL\DeviceArray::fromNpy('php://stdin')->toNpy('php://stdout');
    OpenCL\DeviceArray::fromNpy('php://stdin')->toNpy('/dev/null');
    PHP);
// The memory limit applies only to the child process
use_fault_icd(memory: 2000);
$php = escapeshellarg(PHP_BINARY) . ' ' . getenv('TEST_PHP_EXTRA_ARGS');
print_json(shell_exec("cat a.npy a.npy | $php copy.php") === file_get_contents('a.npy'));
print_directory();
?>
--EXPECT--
true
int [2,2] [[1,2],[3,4]]
int [2] [3,4]
true
true
["a.npy","a.npy.gz","copy.php"]

--TEST--
A small write to a persistent array copies nothing, and neither the next snapshot nor the next request sees it
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../fpm/fpm.inc';

skip_without_fpm();
?>
--FILE--
<?php

require __DIR__ . '/../../fpm/fpm.inc';

// The array has 4 MiB. Each request prints the start of a column, and how many such buffers exist.
$prologue = 'use OpenCL\DeviceArray;
    $get = fn () => DeviceArray::persistent("key", fn () => DeviceArray::full([1024, 1024], 1, "int"));
    $print = fn ($a) => print(json_encode($a[":4, 7"]) . " " . (DeviceArray::getStatistics()["allocated_bytes"] >> 22) . "\n");
    $a = $get();';
$requests = [
    '$a["1:3"] += 1; $a[[[0, 2, 2], 7]] = 5; $a["3, 7"] = 9; $print($a);',
    '$print($a); $a[":, 7"] = 2; $print($a); unset($a); $print($get());',
    '$a[0] = 3; $print($a); throw new Exception();',
    '$print($a); $a[0] = 4; DeviceArray::forget("key"); $a[1] = 4; DeviceArray::persistent("key", fn () => $a);',
    '$print($a); $a[3] = 6; $b = $get(); $b[2] = 7; $print($a); $print($b);',
    '$print($a); $b = $get(); $b[0] = 8; $print($a); $print($b);',
    '$print($a); for ($i = 0; $i < 100; $i++) { $a[$i % 4] = $i; } $print($a);',
    '$print($a);',
];
$server = start_fpm(['display_errors' => 0]);
foreach ($requests as $code) {
    echo $server->run("$prologue $code"), "--\n";
}
?>
--EXPECT--
[5,2,5,9] 1
--
[1,1,1,1] 1
[2,2,2,2] 1
[1,1,1,1] 1
--
[3,1,1,1] 1
--
[1,1,1,1] 1
--
[4,4,1,1] 1
[4,4,1,6] 2
[4,4,7,1] 2
--
[4,4,1,1] 2
[4,4,1,1] 2
[8,4,1,1] 2
--
[4,4,1,1] 2
[96,97,98,99] 2
--
[4,4,1,1] 2
--

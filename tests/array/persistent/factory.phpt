--TEST--
$make may call persistent() and suspend; of two fibers, the first to return sets the array
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$create_factory = fn ($value) => fn () => DeviceArray::from([$value], 'int');
print_json(DeviceArray::persistent('outer', fn () => DeviceArray::persistent('inner', $create_factory(1))));
print_json([DeviceArray::forget('inner'), DeviceArray::persistent('outer', $create_factory(2))]);

$start_fiber = function ($key) use ($create_factory) {
    $fiber = new Fiber(fn () => print_json(DeviceArray::persistent($key, fn () => $create_factory(Fiber::suspend())())));
    $fiber->start();
    return $fiber;
};
[$first, $second] = [$start_fiber('shared'), $start_fiber('shared')];
$second->resume(3);
$first->resume(4);

$start_fiber('dropped');
print_json(DeviceArray::forget('dropped'));

// Simulates an event loop that runs another fiber while `$make` waits
print_json(DeviceArray::persistent('loop', function () use ($start_fiber, $create_factory) {
    $start_fiber('loop')->resume(5);
    return $create_factory(6)();
}));
?>
--EXPECT--
[1]
[true,[1]]
[3]
[3]
false
[5]
[5]

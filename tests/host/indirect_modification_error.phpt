--TEST--
An indirect modification of an element, which PHP would discard, throws
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$numbers = HostArray::from([1], 'int');
$bodies = HostArray::from([['at' => [2, 1], 'mass' => 3]], ['at' => 'int2', 'mass' => 'int']);
$pairs = HostArray::from([[2, 1]], 'int2');

print_exception(fn () => $numbers[0]++);
print_exception(fn () => --$numbers[0]);
print_exception(fn () => $reference = &$numbers[0]);
print_exception(fn () => $bodies[0]['mass'] = 9);
print_exception(fn () => $bodies[0]['at'][1] += 9);
print_exception(fn () => sort($pairs[0]));
print_exception(function () use ($bodies) {
    unset($bodies[0]['mass']);
});
print_exception(function () use ($numbers) {
    foreach ($numbers as &$number) {
        $number = 9;
    }
});
print_json([$numbers, $bodies, $pairs]);
?>
--EXPECT--
Error: Cannot change an element of a HostArray in place; assign the whole element instead
Error: Cannot change an element of a HostArray in place; assign the whole element instead
Error: Cannot change an element of a HostArray in place; assign the whole element instead
Error: Cannot change an element of a HostArray in place; assign the whole element instead
Error: Cannot change an element of a HostArray in place; assign the whole element instead
Error: Cannot change an element of a HostArray in place; assign the whole element instead
Error: Cannot change an element of a HostArray in place; assign the whole element instead
Error: Cannot iterate over a HostArray by reference; assign to its elements by index instead
[[1],[{"at":[2,1],"mass":3}],[[2,1]]]

--TEST--
from() names the row of an iterable that it cannot convert, and passes on its exceptions
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

class HiddenColumns
{
    private $x = 1;
}

enum Level: int
{
    case Low = 1;
}

$throw_late = function () {
    yield from array_fill(0, 300000, 1);
    throw new LogicException('connection lost');
};
$iterables = [
    [[1, 2], [3]],
    [[1, 2], 3],
    [1, [2]],
    [['x' => 1], ['y' => 1]],
    [['x' => 1], ['x' => null]],
    [1, ''],
    [1, 1 << 40],
    [[[[[[[[[1]]]]]]]]],
    [['x' => 1, 0 => 1], ['x' => 1, 0 => 2]],
    [new HiddenColumns()],
    [Level::Low],
    [new DateTime()],
    [DeviceArray::zeros(2, 'int')],
];
foreach ($iterables as $rows) {
    print_exception(fn () => DeviceArray::from(new ArrayIterator($rows), 'int'));
}
print_exception(fn () => DeviceArray::from(new ArrayIterator([1])));
print_exception(fn () => DeviceArray::from(new stdClass(), 'int'));
print_exception(fn () => DeviceArray::from($throw_late(), 'int'));

// The fiber is destroyed inside the iteration
$fiber = new Fiber(fn () => DeviceArray::from((fn () => yield from [Fiber::suspend()])(), 'int'));
$fiber->start();
unset($fiber);
$statistics = DeviceArray::getStatistics();
print_json($statistics['allocated_bytes'] - $statistics['idle_bytes']);

set_time_limit(1);
DeviceArray::from(new InfiniteIterator(new ArrayIterator([[]])), 'int');
?>
--EXPECTF--
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must be an array of 2 elements like the first, 1 given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must be an array of 2 elements like the first, int given
TypeError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must be a number for int, array given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must have the keys of the first row; missing key "x"; unexpected key "y"
TypeError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1]["x"] must be a number for int, null given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must be a number for int, "" given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must fit int (an integer from -2147483648 to 2147483647), 1099511627776 given
ValueError: A DeviceArray has at most 8 dimensions
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must have the keys of the first row; unexpected key 0
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [0] must have public properties, which are its columns
TypeError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [0] must be a number for int, Level given
TypeError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [0] must be a number for int, DateTime given
TypeError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [0] must be a number for int, OpenCL\DeviceArray given
ValueError: OpenCL\DeviceArray::from(): Argument #2 ($type) must be given for PHP values, which have no type of their own
TypeError: OpenCL\DeviceArray::from(): Argument #1 ($values) must be of type Traversable|array, stdClass given
LogicException: connection lost
0

Fatal error: Maximum execution time of 1 second exceeded in %s

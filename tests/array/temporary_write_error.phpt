--TEST--
A write to a temporary array throws, and a write to an array with another reference does not
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../support.inc';

$a = DeviceArray::from([1, 2, 3], 'int');
$owner = new class ($a) {
    public static $shared;
    public $list;

    public function __construct(public readonly DeviceArray $array)
    {
    }

    public function __get($name)
    {
        return $this->array * 2;
    }

    public function getArray()
    {
        return $this->array;
    }
};

print_exception(fn () => $a->slice(1)[0] = 9);
foreach (
    [
        fn () => $a->reshape([3, 1])[[0, 0]] += 9,
        fn () => $a->slice(1)[9] ??= 9,
        fn () => [$a->transpose()[0]] = [9],
        fn () => $a->slice(1)->offsetSet(0, 9),
        fn () => $owner->doubled[0] = 9,
    ] as $write
) {
    try {
        $write();
    } catch (Error $error) {
        print_json(str_contains($error->getMessage(), 'temporary'));
    }
}
print_json($a);

// After this unset(), `$owner` has the only reference
unset($a, $write, $error);
$owner->getArray()[0] = 4;
$owner->array[1] += 3;
$owner->getArray()->offsetSet(2, 6);
print_json($owner->array);

$owner->list = [clone $owner->array];
$owner->list[0][0] = 7;
$owner::$shared = clone $owner->array;
$owner::$shared[0] = 8;
$callback = [clone $owner->array, 'offsetSet'];
call_user_func($callback, 0, 9);
print_json([$owner->list[0], $owner::$shared, $callback[0]]);

print_exception(fn () => $owner->array[[true]]);
print_exception(fn () => $owner->array[false] = 1);

print_exception(fn () => $owner->array->toHost()[0] = 1);
$host = $owner->array->toHost();
$host->subarray(1)[0] = 0;
print_json($host);
?>
--EXPECT--
Error: Cannot write to a temporary DeviceArray, since a view or a result is a snapshot; write to the original array, or assign the snapshot to a variable first
true
true
true
true
true
[1,2,3]
[4,5,6]
[[7,5,6],[8,5,6],[9,5,6]]
TypeError: An index for the shape [3] must be an integer, bool given, in the subscript [true]
TypeError: An index for the shape [3] must be an integer, bool given
Error: Cannot write to a temporary HostArray that shares its memory with nothing; assign it to a variable first
[4,0,6]

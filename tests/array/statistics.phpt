--TEST--
DeviceArray::getStatistics() counts launches, kernel builds and buffer bytes
--EXTENSIONS--
opencl
--FILE--
<?php
require __DIR__ . '/../support.inc';

use OpenCL\DeviceArray;

function print_counts($label, $action)
{
    $before = DeviceArray::getStatistics();
    $action();
    $after = DeviceArray::getStatistics();
    $change = fn ($key) => $after[$key] - $before[$key];
    $build_count = $change('compile_count') + $change('binary_cache_hit_count');
    echo "$label: {$change('launch_count')} launches, $build_count builds\n";
}

print_json(DeviceArray::getStatistics());

$a = DeviceArray::from(range(1, 1000), 'int');
print_counts('transfer', fn () => $a->toArray());
print_counts('unused expression', fn () => $a * 2 + 1);
print_counts('new expression', fn () => ($a * 2 + 1)->toArray());
print_counts('other scalars', fn () => ($a * 3 + 4)->toArray());

$statistics = DeviceArray::getStatistics();
var_dump($statistics['idle_bytes'] >= 4000, $statistics['allocated_bytes'] - $statistics['idle_bytes'] >= 4000);
unset($a);
var_dump(DeviceArray::getStatistics()['idle_bytes'] === $statistics['allocated_bytes']);

print_exception(fn () => DeviceArray::getStatistics(1));
?>
--EXPECT--
{"launch_count":0,"compile_count":0,"binary_cache_hit_count":0,"allocated_bytes":0,"idle_bytes":0}
transfer: 0 launches, 0 builds
unused expression: 0 launches, 0 builds
new expression: 1 launches, 1 builds
other scalars: 1 launches, 0 builds
bool(true)
bool(true)
bool(true)
ArgumentCountError: OpenCL\DeviceArray::getStatistics() expects exactly 0 arguments, 1 given

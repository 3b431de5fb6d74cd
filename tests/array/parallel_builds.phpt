--TEST--
The kernels that one evaluation lacks are all built before its first launch, once each, and errors still name their cause
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

skip_on_oclgrind('cannot build in parallel');
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/../support.inc';

use OpenCL\DeviceArray;

// Returns the numbers of launches and builds
function count_work($action)
{
    $before = DeviceArray::getStatistics();
    $action();
    $change = fn ($key) => DeviceArray::getStatistics()[$key] - $before[$key];
    return [$change('launch_count'), $change('compile_count') + $change('binary_cache_hit_count')];
}

$x = DeviceArray::from([[1, 2, 3], [4, 5, 6]], 'int');

// The first run has a dry run, which must launch nothing and predict the real run
$evaluate = fn () => print_json(($x - $x->min(0))->cumsum(1)->max(0));
[$first_launch_count, $first_build_count] = count_work($evaluate);
[$launch_count, $build_count] = count_work($evaluate);
var_dump($first_launch_count === $launch_count, $first_build_count === $launch_count, $build_count);

// Only a build ahead of the launches reaches the kernel after the invalid one
$invalid = DeviceArray::map('x + undeclared', ['x' => $x], 'int')->cumsum(1)->min(1);
[$launch_count, $build_count] = count_work(function () use ($invalid) {
    try {
        $invalid->toArray();
    } catch (OpenCL\BuildException $error) {
        var_dump(str_contains($error->log, 'undeclared'), $error->getPrevious());
    }
});
var_dump($launch_count, $build_count >= 3);

unset($x, $invalid, $evaluate);
$statistics = DeviceArray::getStatistics();
var_dump($statistics['allocated_bytes'] - $statistics['idle_bytes']);
?>
--EXPECT--
[3,6,9]
[3,6,9]
bool(true)
bool(true)
int(0)
bool(true)
NULL
int(0)
bool(true)
int(0)

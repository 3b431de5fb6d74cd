--TEST--
An update between forget() and persistent() reaches later requests without a copy, or not at all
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

$server = start_fpm(['auto_prepend_file' => __DIR__ . '/persistent.inc']);
$load = <<<'PHP'
    use OpenCL\DeviceArray;
    $index = DeviceArray::persistent('index', function () {
        echo 'creating ';
        return ['rows' => DeviceArray::zeros([4000, 256], 'int')];
    });
    PHP;
$begin = $load . 'DeviceArray::forget("index");';
$commit = <<<'PHP'
    $index = DeviceArray::persistent('index', fn () => $index);
    $megabytes = intdiv(DeviceArray::getStatistics()['allocated_bytes'], 1000000);
    echo "$megabytes MB ";
    PHP;
$print = 'print_json([count($index["rows"]), $index["rows"][[1, 0]], $index["rows"][[2, 0]]]);';

echo $server->run("$begin \$index['rows'][1] = 5; $commit $print");
echo $server->run("$begin \$index['rows'][2] = 6; $commit $print");
echo $server->run("$load $print");

// Only the first append() moves the rows, to a buffer with spare capacity
$append = '$index["rows"]->append(DeviceArray::full([200, 256], 8, "int"));';
$measure = '$before = DeviceArray::getStatistics();';
$compare = <<<'PHP'
    $after = DeviceArray::getStatistics();
    $is_in_place = $after['allocated_bytes'] - $before['allocated_bytes'] < 100000
        && $after['idle_bytes'] === $before['idle_bytes'];
    print_json([$is_in_place, count($index['rows']), $index['rows'][[-1, 0]], $index['rows'][[2, 0]]]);
    PHP;
for ($i = 0; $i < 3; $i++) {
    echo $server->run("$begin $measure $append \$index = DeviceArray::persistent('index', fn () => \$index); $compare");
}
echo $server->run("$begin \$index['rows'][1] = 7; exit;");
echo $server->run("$load $print");
?>
--EXPECT--
creating 4 MB [4000,5,0]
4 MB [4000,5,6]
[4000,5,6]
[false,4200,8,6]
[true,4400,8,6]
[true,4600,8,6]
creating [4000,0,0]

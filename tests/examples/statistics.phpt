--TEST--
examples/statistics.php skips missing cells, prints NumPy's figures, and rejects a file without a table
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

function run_example(...$arguments)
{
    $argv = ['statistics.php', ...$arguments];
    require __DIR__ . '/../../examples/statistics.php';
}

run_example();

$path = tempnam(sys_get_temp_dir(), 'csv');
file_put_contents($path, "\"x, m\",y\r\n1,\"8\"\r\n\r\n,\r\n3, \r\n");
run_example($path);
foreach (['', "x,y\n", "x,y\n1,2,3\n", "x;y\n1;2\n", "x,y\n1,n/a\n"] as $contents) {
    file_put_contents($path, $contents);
    print_exception(fn () => run_example($path));
}
unlink($path);
?>
--EXPECT--
     count      mean       std       min       25%    median       75%       max
     21.00     14.51      6.95      2.80      9.30     13.70     18.90     28.40  temperature
     18.00     63.00     12.97     35.00     53.25     68.00     71.50     83.00  humidity
     22.00   1010.98     10.67    984.20   1004.28   1011.75   1017.22   1030.20  pressure
     21.00      3.81      2.22      0.00      2.00      3.30      6.00      7.30  wind

Correlations in 14 complete rows
      1.00     -0.91      0.33     -0.09  temperature
     -0.91      1.00     -0.19     -0.15  humidity
      0.33     -0.19      1.00     -0.48  pressure
     -0.09     -0.15     -0.48      1.00  wind
     count      mean       std       min       25%    median       75%       max
      2.00      2.00      1.41      1.00      1.50      2.00      2.50      3.00  x, m
      1.00      8.00       nan      8.00      8.00      8.00      8.00      8.00  y

Correlations in 1 complete rows
       nan       nan  x, m
       nan       nan  y
RuntimeException: Expected a header and rows with the same number of columns, at least two
RuntimeException: Expected a header and rows with the same number of columns, at least two
RuntimeException: Expected a header and rows with the same number of columns, at least two
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [0][0] must be a number for float, "1;2" given
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [0][1] must be a number for float, "n/a" given

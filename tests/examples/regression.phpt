--TEST--
examples/regression.php prints NumPy's components and coefficients, and rejects a table that has none
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../array/linalg/linalg.inc';
skip_without_lapack();
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

function run_example(...$arguments)
{
    $argv = ['regression.php', ...$arguments];
    require __DIR__ . '/../../examples/regression.php';
}

run_example();

$path = tempnam(sys_get_temp_dir(), 'csv');
file_put_contents($path, "\u{FEFF}\"y, m\",a,b,c\r\n6,1,0,0\r\n7,0,1,0\r\n\r\n2,0,0,1\r\n1,,1,1\r\n5,0,0,0\r\n6,2,1,1\r\n");
run_example($path, 'y, m');
print_exception(fn () => run_example($path, 'z'));
foreach (['', "a,b,c,d\n1,2,3,4\n", "a,b,c,d\n1,1,2,0\n2,2,4,1\n4,3,6,0\n3,4,8,1\n7,5,10,3\n"] as $contents) {
    file_put_contents($path, $contents);
    ob_start(fn ($output) => strstr($output, 'RuntimeException'));
    print_exception(fn () => run_example($path));
    ob_end_flush();
}
unlink($path);
?>
--EXPECT--
Principal components of 14 complete rows
     0.514     0.355     0.116     0.016  (share of variance)
     0.667     0.156    -0.213     0.697  temperature
    -0.623    -0.345     0.080     0.697  humidity
     0.384    -0.562     0.732    -0.019  pressure
    -0.140     0.735     0.642     0.165  wind

Least-squares fit of temperature, R² = 0.874
    -6.261  (intercept)
    -0.431  humidity
     0.050  pressure
    -0.562  wind
Principal components of 5 complete rows
     0.482     0.385     0.133     0.000  (share of variance)
     0.626    -0.392     0.118     0.664  y, m
     0.477     0.448     0.691    -0.309  a
     0.614     0.135    -0.680    -0.378  b
    -0.064     0.792    -0.216     0.567  c

Least-squares fit of y, m, R² = 1.000
     5.000  (intercept)
     1.000  a
     2.000  b
    -3.000  c
RuntimeException: Expected one of the columns y, m, a, b, c
RuntimeException: Expected a header and rows with the same number of columns, at least two
RuntimeException: Expected more complete rows than columns, and no constant column
RuntimeException: The other columns are linearly dependent, so the coefficients are not unique

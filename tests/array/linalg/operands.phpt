--TEST--
Linalg promotes types, converts PHP arrays, leaves its operands unchanged and returns arrays on the first one's queue
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/linalg.inc';
skip_without_lapack();
?>
--FILE--
<?php

use OpenCL\DeviceArray;
use OpenCL\Linalg;

require __DIR__ . '/linalg.inc';

$rows = [[2, 0], [1, 4]];
foreach (['uchar', 'half', 'float', 'complex64'] as $type) {
    print_rounded("$type and PHP values", Linalg::solve(DeviceArray::from($rows, 'float')->astype($type), [1, 2.5]));
}
print_rounded('float and double', Linalg::solve($a = DeviceArray::from($rows, 'float'), DeviceArray::from([1, 2.5], 'double')));
print_rounded('PHP values and float', Linalg::solve($rows, DeviceArray::from([1, 2.5], 'float')));
print_rounded('database rows', Linalg::inv([['x' => '2', 'y' => '0'], ['y' => '4.0', 'x' => '1']]));
print_rounded('one array twice', Linalg::solve($a, $a));
print_rounded('unchanged', $a);
print_rounded('vector ranks', [Linalg::matrixRank([0, 0]), Linalg::matrixRank([0, 3]), Linalg::matrixRank([])]);

$queue = cl_create_command_queue(cl_get_command_queue_info($a->queue, CL_QUEUE_CONTEXT), get_device());
$results = [Linalg::solve($a->to($queue), $a), Linalg::solve($rows, $a->to($queue)), ...Linalg::svd($a->to($queue))];
print_json(array_map(fn ($result) => $result->queue === $queue, $results));

// Neither the operands nor the scratch arrays count toward the limit
ini_set('memory_limit', '8M');
print_rounded('above memory_limit', Linalg::det(DeviceArray::eye(1100, 'double')));
?>
--EXPECT--
uchar and PHP values: double [0.5,0.5]
half and PHP values: float [0.5,0.5]
float and PHP values: float [0.5,0.5]
complex64 and PHP values: complex64 [[0.5,0],[0.5,0]]
float and double: double [0.5,0.5]
PHP values and float: float [0.5,0.5]
database rows: double [[0.5,0],[-0.125,0.25]]
one array twice: float [[1,0],[0,1]]
unchanged: float [[2,0],[1,4]]
vector ranks: [0,1,0]
[true,true,true,true,true]
above memory_limit: 1

--TEST--
HostArray aligns the rows of vectors and arrays by the keys of the first row, from any iterable and within structs
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

[$xy, $yx] = [['x' => 1, 'y' => 2], ['y' => 20, 'x' => '10']];
$inputs = [
    ['int2', [$xy, $yx, $xy]],
    ['int[2]', [[2020 => 1, 2021 => 2], [2021 => 20, 2020 => 10]]],
    ['int2', [array_filter([0, 1, 2]), array_filter([3, 4, 0])]],
    ['int2[2]', [['a' => $xy, 'b' => $yx], ['b' => $xy, 'a' => $yx]]],
    [['p' => 'int2', 's' => ['q' => 'int2']], [['p' => $xy, 's' => ['q' => $yx]], ['s' => ['q' => $xy], 'p' => $yx]]],
];
foreach ($inputs as [$type, $rows]) {
    print_json(HostArray::from($rows, $type));
    if (HostArray::from(new ArrayIterator($rows), $type) != HostArray::from($rows, $type)) {
        echo "The iterator yields different values\n";
    }
}

echo "A generator that overwrites the first row through a reference\n";
function generate_structs($rows)
{
    foreach ($rows as $row) {
        yield ['p' => &$row];
    }
}
print_json(HostArray::from(generate_structs([$xy, $yx]), ['p' => 'int2']));

echo "A single element has its own first row\n";
$array = (new HostArray(2, 'int2[2]'))->fill([$xy, $yx]);
$array[1] = [$yx, $xy];
print_json($array);

foreach ([['x' => 1, 'z' => 3], ['y' => 1], [1, 2], ['y' => 0.5, 'x' => 1]] as $row) {
    print_exception(fn () => HostArray::from([$xy, $row], 'int2'));
}
print_exception(fn () => HostArray::from(['a' => [1, 2], 'b' => $xy], 'int2'));
print_exception(fn () => HostArray::from(generate_structs([$xy, $xy, $xy + ['z' => 3]]), ['p' => 'int2']));
?>
--EXPECTF--
[[1,2],[10,20],[1,2]]
[[1,2],[10,20]]
[[1,2],[3,4]]
[[[1,2],[10,20]],[[10,20],[1,2]]]
[{"p":[1,2],"s":{"q":[20,10]}},{"p":[10,20],"s":{"q":[2,1]}}]
A generator that overwrites the first row through a reference
[{"p":[1,2]},{"p":[10,20]}]
A single element has its own first row
[[[1,2],[10,20]],[[20,10],[2,1]]]
ValueError: %s ($values) at [1] must have the keys of the first row; missing key "y"; unexpected key "z"
ValueError: %s at [1] must have the keys of the first row; missing key "x"
ValueError: %s at [1] must have the keys of the first row; missing key "x"; unexpected key 0
ValueError: %s at [1]["y"] must fit int (%s), 0.5 given
ValueError: %s at ["b"] must have the keys of the first row; missing key 0; unexpected key "x"
ValueError: %s at [2]["p"] must have the keys of the first row; unexpected key "z"

--TEST--
pad() matches NumPy in every mode, also beyond the length of an axis
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../python.inc';
skip_without_numpy();
?>
--FILE--
<?php

require __DIR__ . '/shape.inc';

function list_cases($widths)
{
    foreach (['constant', 'edge', 'reflect', 'wrap'] as $mode) {
        foreach ($widths as $width) {
            $options = $mode === 'constant' ? ', constant_values=-1' : '';
            yield 'np.pad(a, ' . json_encode($width) . ", '$mode'$options)" => fn ($a) => $a->pad($width, $mode, -1);
        }
    }
}

compare_with_numpy([3, 4], iterator_to_array(list_cases([0, 1, [2, 11], [[7, 0], [0, 1]], [[1, 2]]])));
compare_with_numpy([1], iterator_to_array(list_cases([[2, 3]])));
compare_with_numpy([150, 130], iterator_to_array(list_cases([[[2, 1], [140, 70]]])));
compare_with_numpy([40, 150, 3], iterator_to_array(list_cases([[[0, 0], [3, 149], [2, 0]]])));
compare_with_numpy([0, 2], [
    'np.pad(a, 1, constant_values=7)' => fn ($a) => $a->pad(1, value: 7),
    'np.pad(a, [[0, 0], [1, 1]], "edge")' => fn ($a) => $a->pad([[0, 0], [1, 1]], 'edge'),
]);
?>
--EXPECT--
[3,4]: 20 compared
[1]: 4 compared
[150,130]: 4 compared
[40,150,3]: 4 compared
[0,2]: 2 compared

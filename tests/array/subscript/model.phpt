--TEST--
The model of the property tests selects the same elements as NumPy
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../python.inc';
skip_without_numpy();
?>
--FILE--
<?php

namespace OpenCL\Tests\Subscripts;

require __DIR__ . '/subscript.inc';
require __DIR__ . '/../../python.inc';

mt_srand(1);
$code = "def check(shape, select, expected):
    result = np.asarray(select(np.arange(np.prod(shape)).reshape(shape)))
    return [list(result.shape), result.ravel().tolist()] == expected
results = [\n";
for ($i = 0; $i < 2000; $i++) {
    $shape = array_map(fn () => mt_rand(1, 4), range(1, mt_rand(1, 4)));
    $subscript = new RandomSubscript($shape);
    $code .= sprintf("check(%s, lambda a: a[%s], %s),\n", json_encode($shape), $subscript->toPython(), json_encode($subscript->select()));
}
echo run_numpy("$code]\nprint(sum(results))");
?>
--EXPECT--
2000

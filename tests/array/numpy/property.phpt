--TEST--
Random chains of subscripts, writes, shapes, reductions, statistics, searches and math match NumPy
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../python.inc';
skip_without_numpy();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/chains.inc';

$seeds = RandomExpression::getSeeds(24);
$match_count = 0;
foreach (generate_chains($seeds) as $seed => $steps) {
    $match_count += run_chain($seed, $steps);
}
echo $match_count === count($seeds) ? 'All' : $match_count, " chains match\n";
?>
--EXPECT--
All chains match

--TEST--
Element-wise kernels and reductions are correct at every vector, work-group and tile boundary
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
skip_on_oclgrind('is too slow for these lengths; oclgrind_kernel_kinds.phpt has shorter lengths');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/lengths.inc';

echo check_lengths([...range(0, 35), ...expand_boundaries(64, 256, 1024, 4096, 16384, 65536)]), " values in vectors\n";

$shapes = [[1, 1], [1, 40], [40, 1], [2, 70001], [70001, 2], [8200, 17], [257, 513]];
foreach (expand_boundaries(4, 16, 32, 64, 256, 512) as $length) {
    array_push($shapes, [$length, 3], [3, $length], [$length, 19], [33, $length]);
}
echo check_matrices($shapes), " values in matrices\n";
?>
--EXPECT--
525474 values in vectors
1026600 values in matrices

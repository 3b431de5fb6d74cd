--TEST--
attention() on emulated tensor cores
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/emulation.inc';

skip_without_emulation();
?>
--FILE--
<?php

require __DIR__ . '/emulation.inc';

run_emulated('MOCK_CAPABILITY=90 MOCK_COMPUTE_UNITS=1', '../attention/attention.inc', '
    $lengths = [[1, 17, 65], [15, 64, 130]];
    check_random_attention(4, [...$lengths, [29, 32], [3, 32]], "float", ["bool"], max_batch_rank: 0);
    check_random_attention(4, [...$lengths, [40, 64], [7, 64]], "half", [null], max_batch_rank: 1);

    // An infinite value stays infinite, and a score of -INF has no weight
    $create = fn ($rows) => OpenCL\DeviceArray::from($rows, "float");
    $mask = OpenCL\DeviceArray::from([true], "bool");
    check_attention($create([[1], [2]]), $create([[1], [-INF], [0.5]]), $create([[INF, 1], [2, 3], [4, 5]]), $mask);');
?>
--EXPECT--
4 results compared
4 results compared

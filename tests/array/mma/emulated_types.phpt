--TEST--
Products of half, 8-bit integers and double on emulated tensor cores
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

run_emulated('MOCK_CAPABILITY=90 MOCK_COMPUTE_UNITS=1', 'products.inc', '
    check_product_of_types("half", "half", 130, 200, 133, TRANSPOSITIONS);
    check_product_of_types("bfloat16", "bfloat16", 35, 400, 17, [[true, true]]);
    echo "Hopper\n";');
run_emulated('MOCK_CAPABILITY=80 MOCK_COMPUTE_UNITS=1', 'products.inc', '
    check_product_of_types("half", "half", 130, 100, 67);
    check_product_of_types("char", "uchar", 35, 300, 17);
    check_product_of_types("double", "double", 67, 37, 70);
    echo "Ampere\n";');
?>
--EXPECT--
Hopper
Ampere

--TEST--
Float products on emulated tensor cores are accurate, with and without Hopper's instructions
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
    check_float_accuracy(70, 2100);
    check_product_of_types("float", "half", 130, 70, 133, [[true, true]]);');
run_emulated('MOCK_CAPABILITY=90 MOCK_COMPUTE_UNITS=1 MOCK_REJECTS_BINARIES=1', 'products.inc', '
    check_product_of_types("float", "float", 130, 70, 67);
    echo "done\n";');
?>
--EXPECT--
signed: accurate
positive: accurate
scaled rows and columns: accurate
scaled along k: accurate
subnormal: accurate
not finite: accurate
identity: exact
Rejected a retargeted program
done

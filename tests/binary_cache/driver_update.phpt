--TEST--
The binary cache misses after a change of the driver, the device or the driver's settings
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/binary_cache.inc';

skip_without_binary_cache();
?>
--FILE--
<?php

require __DIR__ . '/binary_cache.inc';

require __DIR__ . '/../faults/faults.inc';

$directory = create_temporary_directory();
fill_cache($directory, environment: get_fault_environment(driver_version: 1));

$environments = [
    'same' => get_fault_environment(driver_version: 1),
    'driver version' => get_fault_environment(driver_version: 2),
    'device version' => get_fault_environment(driver_version: 1, opencl_1_2: 1),
    'build flags' => get_fault_environment(driver_version: 1) + ['POCL_EXTRA_BUILD_FLAGS' => '-DEXTRA'],
];
foreach ($environments as $name => $environment) {
    echo "$name: ";
    run_with_cache($directory, environment: $environment);
}
?>
--EXPECT--
same: 3,6 loaded
driver version: 3,6 compiled
device version: 3,6 compiled
build flags: 3,6 compiled

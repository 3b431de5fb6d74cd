--TEST--
Platform info is returned as an array or by name
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/info.inc';

$platform = get_device_info('platform');
$info = check_info_by_name(fn ($name) => cl_get_platform_info($platform, $name), ['CL_PLATFORM_']);
show_keys($info);
print_json([str_starts_with($info['version'], 'OpenCL '), str_ends_with($info['profile'], '_PROFILE')]);

echo "A version is a number from OpenCL 3.0 on, and null before\n";
[$major, $minor] = sscanf($info['version'], 'OpenCL %d.%d');
print_json($major >= 3 ? $info['numeric_version'] >> 12 === ($major << 10 | $minor) : $info['numeric_version'] === null);
?>
--EXPECT--
extensions extensions_with_version host_timer_resolution icd_suffix_khr id name numeric_version
profile vendor version
[true,true]
A version is a number from OpenCL 3.0 on, and null before
true

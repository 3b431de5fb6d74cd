--TEST--
opencl.device, or else PHP_OPENCL_DEVICE, selects the default device
--EXTENSIONS--
opencl
--ENV--
POCL_DEVICES=pthread basic
--FILE--
<?php

require __DIR__ . '/../support.inc';

function select_device(string $setting, string $variable = '')
{
    $code = 'echo array_search(cl_get_context_info(cl_get_default_context())["devices"][0], cl_get_device_ids());';
    $index = shell_exec(sprintf(
        'PHP_OPENCL_DEVICE=%s %s %s -d %s -r %s',
        escapeshellarg($variable),
        escapeshellarg(PHP_BINARY),
        getenv('TEST_PHP_EXTRA_ARGS'),
        escapeshellarg("opencl.device=\"$setting\""),
        escapeshellarg($code)
    ));
    return cl_get_device_ids()[$index];
}

$devices = cl_get_device_ids();
$last = array_key_last($devices);
$info = cl_get_device_info($devices[$last]);

echo "By index\n";
print_json([select_device('0') === $devices[0], select_device("$last") === $devices[$last], select_device('', "$last") === $devices[$last]]);

echo "The ini setting takes precedence\n";
print_json(select_device("$last", 'no such device') === $devices[$last]);

echo "By type\n";
foreach (['cpu' => CL_DEVICE_TYPE_CPU, 'GPU' => CL_DEVICE_TYPE_GPU] as $type_name => $type) {
    $matching = cl_get_device_ids(type: $type);
    print_json($matching === [] || in_array(select_device($type_name), $matching, true));
}

echo "By case-insensitive substring of a name\n";
print_json(cl_get_device_info(select_device(strtoupper(substr($info['name'], 1))), CL_DEVICE_NAME) === $info['name']);
$platform = cl_get_platform_info($info['platform'], CL_PLATFORM_NAME);
print_json(cl_get_device_info(select_device('', strtolower($platform)), CL_DEVICE_PLATFORM) === $info['platform']);
?>
--EXPECT--
By index
[true,true,true]
The ini setting takes precedence
true
By type
true
true
By case-insensitive substring of a name
true
true

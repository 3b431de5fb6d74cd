--TEST--
examples/devices.php reports every device, and marks the default one
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

ob_start();
require __DIR__ . '/../../examples/devices.php';
$report = ob_get_clean();

preg_match_all('/^  (\S.*?)(?: \(default\))?$/m', $report, $names);
var_dump($names[1] === array_map(fn ($listed_device) => cl_get_device_info($listed_device, CL_DEVICE_NAME), cl_get_device_ids()));

var_dump(preg_match_all('/^  (.*) \(default\)\n((?:    .*\n)+)/m', $report, $marked));
[, [$name], [$details]] = $marked;
var_dump($name === get_device_info('name'));
var_dump(str_contains($details, 'Compute units:   ' . get_device_info('max_compute_units') . ' at '));
var_dump(str_contains($details, 'Local memory:    ' . intdiv(get_device_info('local_mem_size'), 1024) . ' KiB'));
echo $details;
?>
--EXPECTF--
bool(true)
int(1)
bool(true)
bool(true)
bool(true)
    Type:            %r(GPU|CPU|accelerator)%r
    Version:         OpenCL %d.%d%S, driver %s
    Compute units:   %d at %d MHz
    Work-group size: up to %d
    Global memory:   %d MiB
    Largest buffer:  %d MiB
    Local memory:    %d KiB
    Doubles:         %r(yes|no)%r
    Images:          %r(yes|no)%r
    Shared memory:   %r(yes|no)%r
    SPIR-V:          %r(yes|no)%r

--TEST--
The fault ICD reports the objects that a process leaks
--EXTENSIONS--
opencl
--SKIPIF--
<?php

if (PHP_VERSION_ID >= 80600) {
    die('skip this PHP aborts after a failed malloc(), so the ICD cannot report');
}
?>
--FILE--
<?php

require __DIR__ . '/faults.inc';

// With USE_ZEND_ALLOC=0, a failed malloc() makes PHP exit without running any shutdown
$script = 'ini_set("memory_limit", -1); $kept = cl_get_default_queue(); new OpenCL\HostArray(1 << 60, "char");';
putenv('USE_ZEND_ALLOC=0');
putenv('USE_TRACKED_ALLOC=0');
putenv('ASAN_OPTIONS=' . getenv('ASAN_OPTIONS') . ':allocator_may_return_null=1:detect_leaks=0');
echo strstr(run_on_fault_icd(['-r', $script])[1], 'Fault ICD');
?>
--EXPECTF--
Fault ICD: leaked {"bytes":0,"device":0,"context":1,"queue":1,%s}

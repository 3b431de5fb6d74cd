--TEST--
A failed driver call while the binary cache is read or written gives the result or an exception, and leaks nothing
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

use_fault_icd();
$directory = create_temporary_directory();
ini_set('opencl.cache_dir', $directory);
$context = cl_create_context([get_device()]);
$source = KERNEL_SOURCE . ' // driver failure';

foreach (['write' => true, 'read' => false] as $name => $is_miss) {
    $offset = 0;
    do {
        // On PoCL, the first build leaves an entry without a binary, and the second stores one
        if ($is_miss) {
            array_map(fn ($entry) => unlink($entry), list_entries($directory));
            glob("$directory/*") || build_program($source, null, $context);
        }
        $failing_call = get_driver_state()['calls'] + ++$offset;
        set_faults(call: $failing_call);
        try {
            $program = build_program($source, null, $context);
        } catch (OpenCL\OpenCLException) {
            $program = null;
        }
        $has_failed = get_driver_state()['calls'] >= $failing_call;
        set_faults();
        $program === null || cl_create_kernel($program, 'put');
    } while ($has_failed);
    echo "$name: ", $offset > 10 ? "swept\n" : "only $offset calls\n";
}
?>
--EXPECT--
write: swept
read: swept

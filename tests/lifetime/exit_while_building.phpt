--TEST--
A script can end while programs build
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();

foreach ([$context, cl_create_context(get_device())] as $build_context) {
    // A unique source, so that every compiler cache misses
    $source = sprintf('kernel void mark(global int *a) { *a = %d; }', mt_rand());
    cl_build_program(cl_create_program_with_source($build_context, $source), callback: fn () => print "delivered\n");
}
exit("exit\n");
?>
--EXPECT--
exit

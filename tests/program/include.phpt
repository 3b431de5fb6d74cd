--TEST--
A source with #include sees its header's current text
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../kernel/launch.inc';

$directory = sys_get_temp_dir() . '/opencl-include-' . getmypid();
mkdir($directory);
foreach ([1, 2] as $number) {
    file_put_contents("$directory/number.h", "#define NUMBER $number\n");
    $source = "#  include \"number.h\"\nkernel void put(global int *out) { *out = NUMBER; }";
    print_json(run_kernel(build_kernels($source, "-I $directory")['put']));
}
unlink("$directory/number.h");
rmdir($directory);
?>
--EXPECT--
[1]
[2]

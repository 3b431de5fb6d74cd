--TEST--
A program from the binary cache behaves as one from source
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

const SOURCE = <<<'CL'
    typedef float real;
    kernel void scale(global int *out, real factor) { *out = VALUE * factor; }
    CL;

function create_context()
{
    return cl_create_context([get_device()]);
}

function describe_program($program)
{
    $context = cl_get_program_info($program, CL_PROGRAM_CONTEXT);
    $queue = cl_create_command_queue($context, get_device());
    $kernel = cl_create_kernel($program, 'scale');
    $out = create_buffer([0], 'int', $context);
    cl_set_kernel_args($kernel, $out, 1.5);
    cl_enqueue_nd_range_kernel($queue, $kernel, [1]);
    return [
        'result' => read_buffer($out, 'int', $queue)[0],
        'source' => cl_get_program_info($program, CL_PROGRAM_SOURCE),
        'options' => cl_get_program_build_info($program, get_device(), CL_PROGRAM_BUILD_OPTIONS),
        'argument' => array_diff_key(cl_get_kernel_arg_info($kernel, 1), ['id' => 0]),
        'has binary' => cl_get_program_info($program, CL_PROGRAM_BINARY_SIZES)[0] > 0,
    ];
}

$directory = create_temporary_directory();
ini_set('opencl.cache_dir', $directory);

// Only the default context has a cache in memory
$expected = describe_program(build_program(SOURCE, '-DVALUE=2', create_context()));
for ($attempt = 0; $attempt < 20 && list_entries($directory) === []; $attempt++) {
    build_program(SOURCE, '-DVALUE=2', create_context());
}
[$entry] = list_entries($directory);
touch($entry, 1000);

$context = create_context();
$program = build_program(SOURCE, '-DVALUE=2', $context);
var_dump($expected['result'], describe_program($program) === $expected);
var_dump(is_string(cl_get_program_build_info($program, get_device(), CL_PROGRAM_BUILD_LOG)));
clearstatcache();
echo 'The entry was read: ', json_encode(filemtime($entry) > 1000), "\n";

echo "In the background\n";
$background = cl_create_program_with_source($context, SOURCE);
cl_build_program($background, null, '-DVALUE=2', fn () => null);
var_dump(describe_program($background) === $expected);

echo "As a header\n";
$includer = cl_create_program_with_source($context, '#include "scale.h"');
cl_compile_program($includer, null, '-DVALUE=4', ['scale.h' => $program]);
var_dump(cl_get_program_info(cl_link_program($context, [$includer]), CL_PROGRAM_KERNEL_NAMES));

echo "With other options\n";
cl_build_program($program, null, '-DVALUE=6');
var_dump(describe_program($program)['result']);
?>
--EXPECT--
int(3)
bool(true)
bool(true)
The entry was read: true
In the background
bool(true)
As a header
string(5) "scale"
With other options
int(9)

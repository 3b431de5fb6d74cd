--TEST--
Program-scope variables start at their initial values, however they are declared and the program is created
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/variables.inc';

get_variable_option() ?? die('skip the compiler rejects program-scope variables');
?>
--FILE--
<?php

require __DIR__ . '/variables.inc';
require __DIR__ . '/../kernel/launch.inc';

$context = cl_get_default_context();
$option = get_variable_option();
$kernel_source = 'kernel void next(global int *out) { *out = ++count; }';
$source = "global int count = 10; $kernel_source";

function compile_and_link($source, $option, $headers = [])
{
    $object = cl_create_program_with_source(cl_get_default_context(), $source);
    cl_compile_program($object, null, $option, $headers);
    return cl_link_program(cl_get_default_context(), [$object]);
}

function load_binaries($binaries)
{
    $program = cl_create_program_with_binary(cl_get_default_context(), null, $binaries);
    cl_build_program($program);
    return $program;
}

$header = cl_create_program_with_source($context, 'global int count = 10;');
$used = build_program($source, $option);
run_kernel_twice($used);
$factories = [
    'source' => fn () => build_program($source, $option),
    'macro' => fn () => build_program("TYPE count = 10; $kernel_source", "$option -DTYPE=int"),
    'static' => fn () => build_program('int increment(void) { static global int count = 10; return ++count; }
        kernel void next(global int *out) { *out = increment(); }', $option),
    'static in the kernel' => fn () => build_program('kernel void next(global int *out) {
        local int scratch; static constant int one = 1; // static {
        static global int zero, counts[2] = {10, 0}; /* static; */
        scratch = one + zero; *out = counts[0] += scratch; }', $option),
    'pointer' => fn () => build_program('global int values[] = {11, 12, 13, 14}; global int *global cursor = values;
        kernel void next(global int *out) { *out = *cursor++; }', $option),
    'link' => fn () => compile_and_link("#include \"count.h\"\n$kernel_source", $option, ['count.h' => $header]),
    'binary' => fn () => load_binaries(cl_get_program_info($used, CL_PROGRAM_BINARIES)),
];
foreach ($factories as $name => $create_program) {
    echo $name, ' ';
    print_json([run_kernel_twice($create_program()), run_kernel_twice($create_program())]);
}

echo "Live programs are independent, and a rebuild resets one\n";
$other = build_program($source, $option);
print_json([run_kernel_twice($other), run_kernel_twice($used), run_kernel_twice($other)]);
cl_build_program($used, null, $option);
print_json(run_kernel_twice($used));

echo "Another local size has the same variables\n";
$kernel = cl_create_kernel($other, 'next');
print_json([cl_get_kernel_info($kernel, CL_KERNEL_PROGRAM) === $other, cl_get_program_info($other)['source'] === $source]);
$kernel = build_kernels('global int count = 10;
    kernel void next(global int *out) { if (get_global_id(0) == 0) *out = ++count; }', $option)['next'];
cl_set_kernel_args($kernel, $output = create_buffer([0], 'int'));
foreach ([1, 2, 4] as $local_size) {
    cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 4, $local_size);
}
print_json(read_buffer($output, 'int'));
?>
--EXPECT--
source [[11,12],[11,12]]
macro [[11,12],[11,12]]
static [[11,12],[11,12]]
static in the kernel [[11,12],[11,12]]
pointer [[11,12],[11,12]]
link [[11,12],[11,12]]
binary [[11,12],[11,12]]
Live programs are independent, and a rebuild resets one
[[11,12],[13,14],[13,14]]
[11,12]
Another local size has the same variables
[true,true]
[13]

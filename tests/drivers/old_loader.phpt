--TEST--
The module loads with an ICD loader of OpenCL 1.2, and only the calls that need a newer one throw
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

if (get_device_info('version') < 'OpenCL 3.0') {
    die('skip the device has no OpenCL 3.0');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

// Builds a loader that exports the symbols of the real one up to version 1.2, and forwards to it
function build_old_loader($directory)
{
    preg_match('~/\S+/libOpenCL\.so\S*~', file_get_contents('/proc/self/maps'), $real);
    preg_match_all('/ (cl\w+)@@(OPENCL_1\.\d)$/m', shell_exec('LD_PRELOAD= nm -D ' . escapeshellarg($real[0])), $symbols);
    $arguments = implode(', ', array_map(fn ($i) => "a$i", range(1, 14)));
    $parameters = str_replace('a', 'long a', $arguments);
    $source = "#include <dlfcn.h>\n";
    foreach ($symbols[1] as $i => $name) {
        $source .= "long $name($parameters) {
            long (*next)($parameters) = dlsym(dlopen(\"$real[0]\", RTLD_LAZY), \"$name\");
            return next($arguments);
        }\n";
        $nodes[$symbols[2][$i]][] = "$name;";
    }
    $script = array_map(fn ($node) => "$node { global: " . implode($nodes[$node]) . ' };', array_keys($nodes));
    file_put_contents("$directory/loader.c", $source);
    file_put_contents("$directory/loader.map", implode($script));
    $flags = '-shared -fPIC -Wl,-soname,libOpenCL.so.1,--version-script,loader.map';
    passthru('cd ' . escapeshellarg($directory) . " && LD_PRELOAD= cc $flags -o loader.so loader.c -ldl 2>&1");
}

$directory = sys_get_temp_dir() . '/opencl-loader-' . getmypid();
mkdir($directory);
build_old_loader($directory);
$code = 'require ' . var_export(__DIR__ . '/../support.inc', true) . ';' . <<<'END'
    $context = cl_get_default_context();
    $queue = cl_create_command_queue($context, null, CL_QUEUE_PROFILING_ENABLE);
    $kernel = cl_create_kernel(build_program('kernel void put(global int *out) { *out = 7; }'), 'put');
    cl_set_kernel_args($kernel, $buffer = cl_create_buffer_with_properties($context, [], 0, 4));
    cl_enqueue_nd_range_kernel($queue, $kernel, 1);
    print_json([read_buffer($buffer, 'int', $queue), get_device_info('numeric_version') >= 3 << 22]);
    print_exception(fn () => cl_svm_alloc($context, 0, 4, 'int'));
    print_exception(fn () => cl_create_sampler_with_properties($context));
    print_exception(fn () => cl_create_pipe($context, 0, 4, 4));
    print_exception(fn () => cl_get_host_timer(get_device()));
    print_exception(fn () => cl_create_program_with_il($context, str_pad("\x03\x02\x23\x07", 20, "\0")));
    END;
$preload = escapeshellarg(getenv('LD_PRELOAD') . " $directory/loader.so");
$php = escapeshellarg(PHP_BINARY) . ' ' . getenv('TEST_PHP_EXTRA_ARGS');
passthru("LD_PRELOAD=$preload $php -r " . escapeshellarg($code) . ' 2>&1');
array_map('unlink', glob("$directory/*"));
rmdir($directory);
?>
--EXPECT--
[[7],true]
OpenCL\OpenCLException: cl_svm_alloc(): CL_INVALID_OPERATION: this call requires OpenCL 2.0, and the ICD loader is older
OpenCL\OpenCLException: cl_create_sampler_with_properties(): CL_INVALID_OPERATION: this call requires OpenCL 2.0, and the ICD loader is older
OpenCL\OpenCLException: cl_create_pipe(): CL_INVALID_OPERATION: this call requires OpenCL 2.0, and the ICD loader is older
OpenCL\OpenCLException: cl_get_host_timer(): CL_INVALID_OPERATION: this call requires OpenCL 2.1, and the ICD loader is older
OpenCL\OpenCLException: cl_create_program_with_il(): CL_INVALID_OPERATION: this call requires OpenCL 2.1, and the ICD loader is older

--TEST--
Local memory sizes must be positive, and their sum must not exceed the device's limit
--EXTENSIONS--
opencl
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use OpenCL\OpenCLException;

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

$limit = get_device_info('local_mem_size');
$source = '
    kernel void tiles(global int *out, local char *a, local char *b) {
        local char fixed[FIXED];
        fixed[*out] = a[0] = b[0] = 1;
        barrier(CLK_LOCAL_MEM_FENCE);
        *out = fixed[get_global_id(0)];
    }';
['tiles' => $kernel] = build_kernels($source, '-DFIXED=1024');
$largest_invalid_size = get_device_info('version') < 'OpenCL 3.1' ? 0 : -1;
foreach ([$largest_invalid_size, -4, 1.5, null, create_buffer([0], 'int')] as $size) {
    print_exception(fn () => cl_set_kernel_args($kernel, a: $size));
}

echo "One argument, the sum of two, with the kernel's own array, and a sum that overflows\n";
$sizes = [[$limit + 1, 1], [$limit >> 1, ($limit >> 1) + 1], [$limit - 512, 1], [PHP_INT_MAX, PHP_INT_MAX]];
foreach ($sizes as [$a, $b]) {
    print_exception(function () use ($kernel, $a, $b) {
        cl_set_kernel_args($kernel, null, $a, $b);
        run_kernel($kernel);
    });
}
cl_set_kernel_args($kernel, a: 1, b: 1);
print_json(run_kernel($kernel));

echo "The kernel's own array alone, which some compilers reject\n";
try {
    ['tiles' => $kernel] = build_kernels($source, '-DFIXED=' . 2 * $limit);
    cl_set_kernel_args($kernel, a: 1, b: 1);
    run_kernel($kernel);
} catch (OpenCLException $error) {
    print_json(in_array($error->getCode(), [CL_OUT_OF_RESOURCES, CL_BUILD_PROGRAM_FAILURE]));
}
?>
--EXPECTF--
ValueError: cl_set_kernel_args(): argument 1 (char* a) of kernel tiles must be a size of at least %r(1 byte, 0|0 bytes, -1)%r given
ValueError: cl_set_kernel_args(): argument 1 (char* a) of kernel tiles must be a size of at least %r(1 byte|0 bytes)%r, -4 given
TypeError: cl_set_kernel_args(): argument 1 (char* a) of kernel tiles must be a size of local memory in bytes, float given
TypeError: cl_set_kernel_args(): argument 1 (char* a) of kernel tiles must be a size of local memory in bytes, null given
TypeError: cl_set_kernel_args(): argument 1 (char* a) of kernel tiles must be a size of local memory in bytes, %Sbuffer given
One argument, the sum of two, with the kernel's own array, and a sum that overflows
OpenCL\OpenCLException: %s(): CL_OUT_OF_RESOURCES: %s bytes of local memory, and the device has %d
OpenCL\OpenCLException: %s(): CL_OUT_OF_RESOURCES: %s bytes of local memory, and the device has %d
OpenCL\OpenCLException: %s(): CL_OUT_OF_RESOURCES: %s bytes of local memory, and the device has %d
OpenCL\OpenCLException: %s(): CL_OUT_OF_RESOURCES: %s bytes of local memory, and the device has %d
[1]
The kernel's own array alone, which some compilers reject
true

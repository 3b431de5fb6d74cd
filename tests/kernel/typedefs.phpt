--TEST--
A typedef or enum argument accepts the values of its underlying type
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/launch.inc';

$source = '
    typedef REAL real;
    typedef real scalar;
    typedef unsigned char byte;
    typedef short3 triple;
    typedef enum { BACK = -1, FORTH = 1 } direction;
    enum mode { OFF, ON, AUTO };
    kernel void echo(global float *out, scalar a, byte b, triple c, direction d, enum mode e) {
        vstore8((float8)(a, b, c.x, c.y, c.z, d, e, sizeof(a)), 0, out);
    } // no line end';
foreach (['float' => 1.5, 'long' => -1 << 40] as $base_type => $value) {
    ['echo' => $kernel] = build_kernels($source, "-DREAL=$base_type");
    cl_set_kernel_args($kernel, null, $value, 255, [-1, 2, 3], -1, 2);
    print_json(run_kernel($kernel, 'float', 8));
}

print_exception(fn () => cl_set_kernel_args($kernel, a: 1.5));
print_exception(fn () => cl_set_kernel_args($kernel, b: 256));
print_exception(fn () => cl_set_kernel_args($kernel, c: [1, 2]));
print_exception(fn () => cl_set_kernel_args($kernel, d: 'BACK'));
print_json(cl_get_program_info(cl_get_kernel_info($kernel, CL_KERNEL_PROGRAM), CL_PROGRAM_KERNEL_NAMES));
?>
--EXPECTF--
[1.5,255.0,-1.0,2.0,3.0,-1.0,2.0,4.0]
[-1099511627776.0,255.0,-1.0,2.0,3.0,-1.0,2.0,8.0]
ValueError: cl_set_kernel_args(): argument 1 (%s a) of kernel echo must fit long (%s), 1.5 given
ValueError: cl_set_kernel_args(): argument 2 (%s b) of kernel echo must fit uchar (%s), 256 given
ValueError: cl_set_kernel_args(): argument 3 (%s c) of kernel echo must have 3 components for short3, 2 given
ValueError: cl_set_kernel_args(): argument 4 (%s d) of kernel echo must be a number for int, "BACK" given
"echo"

--TEST--
With &$errcode a driver error returns false, and an argument error still throws
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$program = build_program('kernel void nothing(global int *out) {}');

$code = 'old';
print_json([get_resource_type(cl_create_kernel($program, 'nothing', $code)), $code]);
print_json([cl_create_kernel($program, 'missing', $code), $code]);
print_json([cl_create_kernel($program, 'missing', errcode: $named_code), $named_code]);

$code = 'old';
print_exception(function () use (&$code) {
    cl_create_kernel(null, 'nothing', $code);
});
print_json($code);

try {
    cl_create_kernel($program, 'missing');
} catch (RuntimeException $error) {
    print_json([$error::class, $error->getCode()]);
}

$typed = new class {
    public array $code = [];
};
print_exception(fn () => cl_create_kernel($program, 'nothing', $typed->code));
?>
--EXPECTF--
["cl_kernel",0]
[false,-46]
[false,-46]
TypeError: cl_create_kernel(): Argument #1 ($program) must be a cl_program resource, null given
"old"
["OpenCL\\OpenCLException",-46]
TypeError: Cannot assign int to reference held by property %s

--TEST--
A context callback receives each error message of the driver
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../faults/faults.inc';

use_fault_icd();
$context = cl_create_context(get_device(), null, fn ($message, $user_data) => print_json([$message, $user_data]), 'data');

fail_next_call();
cl_create_program_with_source($context, 'int x;', $errcode);
echo "A message is queued until callbacks are dispatched\n";
var_dump(cl_dispatch_callbacks());

echo "Messages outlive their context\n";
fail_next_call();
cl_create_program_with_source($context, 'int x;', $errcode);
fail_next_call();
cl_create_program_with_source($context, 'int x;', $errcode);
unset($context);
var_dump(cl_dispatch_callbacks(), cl_dispatch_callbacks());
?>
--EXPECT--
A message is queued until callbacks are dispatched
["clCreateProgramWithSource","data"]
int(1)
Messages outlive their context
["clCreateProgramWithSource","data"]
["clCreateProgramWithSource","data"]
int(2)
int(0)

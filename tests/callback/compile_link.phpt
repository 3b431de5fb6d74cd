--TEST--
Programs compile and link in the background, and a link waits for its inputs
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/callback.inc';

skip_without('linker_available', 'linker');
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/callback.inc';

$context = cl_get_default_context();
$main = cl_create_program_with_source($context, [
    '#include "half.h"',
    'kernel void answer(global int *a) { *a = 2 * half_of_it(); }',
]);
$library = cl_create_program_with_source($context, 'int half_of_it(void) { return 21; }');
$record_call = function ($program, $name) use (&$programs) {
    $programs[$name] = $program;
};

$headers = ['half.h' => cl_create_program_with_source($context, 'int half_of_it(void);')];
cl_compile_program($main, null, null, $headers, $record_call, 'main');
unset($headers);
cl_compile_program($library, callback: $record_call, user_data: 'library');
$linked = cl_link_program($context, [$main, $library], callback: $record_call, user_data: 'linked');
var_dump($programs);

run_callbacks(3);
print_json([$programs['main'] === $main, $programs['library'] === $library, $programs['linked'] === $linked]);
print_json([get_build_status($linked), run_answer_kernel($linked)]);
?>
--EXPECT--
NULL
[true,true,true]
["success",42]

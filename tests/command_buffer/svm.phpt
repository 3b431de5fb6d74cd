--TEST--
Recorded commands access shared virtual memory and host memory each time they run
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../svm/svm.inc';

skip_without_svm();
?>
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../svm/svm.inc';
require __DIR__ . '/command_buffer.inc';

$svm = create_svm([0, 0, 0, 0]);
$input = HostArray::from([1, 2], 'int');
$output = new HostArray(4, 'int');
$command_buffer = record_commands(function ($commands) use ($svm, $input, $output) {
    cl_command_svm_mem_fill($commands, $svm, pack('l', 5));
    $copy = cl_command_svm_memcpy($commands, $svm, $input);
    record_affine($commands, create_affine_kernel(), $svm, 10, 1);
    cl_command_svm_memcpy($commands, $output, $svm, [$copy]);
});

foreach (get_target_queues() as $i => $queue) {
    $input[0] = $i;
    cl_enqueue_command_buffer($command_buffer, $queue);
    print_json($output);
}

cl_enqueue_svm_map(cl_get_default_queue(), CL_MAP_WRITE, $svm);
print_exception(fn () => cl_enqueue_command_buffer($command_buffer));
cl_enqueue_svm_unmap(cl_get_default_queue(), $svm);
cl_svm_free(cl_get_default_context(), $svm);
print_exception(fn () => cl_enqueue_command_buffer($command_buffer));
?>
--EXPECTF--
[1,21,51,51]
[11,21,51,51]
[21,21,51,51]
OpenCL\OpenCLException: cl_enqueue_command_buffer(): CL_INVALID_OPERATION: the shared memory is mapped for writing; call cl_enqueue_svm_unmap() first
%s freed%S

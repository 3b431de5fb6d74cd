--TEST--
On a GPU, large products use CLBlast
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/matmul.inc';

skip_without_library('CLBlast');
skip_with_float_tensor_cores();
skip_on_oclgrind('is too slow for a large product');
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/matmul.inc';
require __DIR__ . '/../../faults/faults.inc';

use_fault_icd(gpu: true);
check_layouts(1260, 771, 1255);

$a = create_operand([1260, 770]);
$kernel_count = get_driver_state()['kernel'];
$a->matmul($a->transpose())->compute();
echo get_driver_state()['kernel'] - $kernel_count, " kernels of the extension's\n";

// CLBlast's program cache must not keep a context alive
$queue = cl_create_command_queue(cl_create_context(get_device()));
$a = create_operand([1260, 770], queue: $queue);
$program_count = get_driver_state()['program'];
$a->matmul($a->transpose())->toHost();
print_json(get_driver_state()['program'] - $program_count);
unset($a, $queue);
print_json([get_driver_state()['context'], get_driver_state()['program'] < $program_count]);

// After a failure inside CLBlast, the tiled kernel computes the product
$a = create_operand([1260, 770]);
fail_next_call('clGetCommandQueueInfo');
check_large_product('failed', $a, $a->transpose());
print_json([is_library_loaded('openblas'), is_library_loaded('clblast')]);
?>
--EXPECT--
contiguous: [1260,1255]
transposed: [1260,1255]
sliced: [1260,1255]
reversed: [1260,1255]
same buffer: [1260,1260]
batch and matrix: [2,1260,1255]
matrix and batch: [2,1260,1255]
sliced batches: [2,1260,1255]
crossed batches: [2,2,1260,1255]
over NaN: [1260,1255]
0 kernels of the extension's
1
[1,true]
failed: [1260,1260]
[false,true]

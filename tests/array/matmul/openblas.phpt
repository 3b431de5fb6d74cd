--TEST--
On a CPU device, large products use OpenBLAS
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/matmul.inc';

skip_without_library('OpenBLAS');
skip_unless_cpu();
?>
--FILE--
<?php

require __DIR__ . '/matmul.inc';

check_product('small', create_operand([3, 5]), create_operand([5, 2]));
check_large_product('medium', create_operand([800, 768]), create_operand([768, 800]));
print_json(is_library_loaded('openblas'));

check_layouts(787, 790, 781);
check_large_product('double', create_operand([787, 790], get_widest_floating_type()), create_operand([790, 781]));
check_large_product('half', create_operand([787, 790], 'half'), create_operand([790, 781], 'half'));

$out_of_order_queue = cl_create_command_queue(cl_get_default_context(), null, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
check_large_product('two queues', create_operand([787, 790], queue: $out_of_order_queue) + 1, create_operand([790, 781]) + 1);
print_json([is_library_loaded('openblas'), is_library_loaded('clblast')]);
?>
--EXPECT--
small: [3,2]
medium: [800,800]
false
contiguous: [787,781]
transposed: [787,781]
sliced: [787,781]
reversed: [787,781]
same buffer: [787,787]
batch and matrix: [2,787,781]
matrix and batch: [2,787,781]
sliced batches: [2,787,781]
crossed batches: [2,2,787,781]
over NaN: [787,781]
double: [787,781]
half: [787,781]
two queues: [787,781]
[true,false]

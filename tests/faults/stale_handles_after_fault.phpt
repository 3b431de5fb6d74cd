--TEST--
Using a handle from before a device fault with the new default context reports the fault
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/faults.inc';

function create_handles()
{
    $context = cl_get_default_context();
    return (object) [
        'array' => DeviceArray::from([1, 2, 3], 'int'),
        'context' => $context,
        'queue' => cl_get_default_queue(),
        'buffer' => create_buffer([1, 2, 3], 'int'),
        'event' => cl_enqueue_marker_with_wait_list(cl_get_default_queue()),
        'kernel' => cl_create_kernel(build_program('kernel void clear(global int *a) { *a = 0; }'), 'clear'),
        'shared' => get_device_info('svm_capabilities')
            ? cl_svm_alloc($context, CL_MEM_READ_WRITE, 12, 'int')
            : null,
    ];
}

use_fault_icd();
$old = create_handles();
inject_device_fault();
// This allocation detects the fault, and its retry uses a new context
print_json(DeviceArray::from([4, 5, 6], 'int'));
$new = create_handles();

$format = ['order' => CL_R, 'data_type' => CL_SIGNED_INT32];
$operations = [
    fn ($a, $b) => $a->array + $b->array,
    fn ($a, $b) => $a->array->matmul($b->array),
    fn ($a, $b) => $a->array->take($b->array),
    fn ($a, $b) => read_buffer($a->buffer, 'int', $b->queue),
    fn ($a, $b) => cl_enqueue_marker_with_wait_list($a->queue, [$b->event]),
    fn ($a, $b) => cl_set_kernel_args($a->kernel, $b->buffer),
    fn ($a, $b) => cl_set_kernel_args($a->kernel, $b->array),
];
if ($old->shared !== null) {
    $operations[] = fn ($a, $b) => cl_set_kernel_args($a->kernel, $b->shared);
}
if (get_device_info('image_support')) {
    $operations[] = fn ($a, $b) => cl_create_image($a->context, 0, $format, ['width' => 3, 'buffer' => $b->buffer]);
}

ob_start();
foreach ($operations as $operation) {
    print_exception(fn () => $operation($old, $new));
    print_exception(fn () => $operation($new, $old));
}
echo implode("\n", array_unique(explode("\n", preg_replace('/\S+\(\): /', '', ob_get_clean()))));
print_json($new->array * 2);
?>
--EXPECT--
[4,5,6]
OpenCL\OpenCLException: CL_INVALID_CONTEXT: the context was lost after a device fault; recreate its buffers, programs and arrays
[2,4,6]

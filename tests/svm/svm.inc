<?php

require __DIR__ . '/../support.inc';

// For --SKIPIF--
function skip_without_svm($fine = false)
{
    skip_without('svm_capabilities', 'shared virtual memory');
    if ($fine && !(get_device_info('svm_capabilities') & CL_DEVICE_SVM_FINE_GRAIN_BUFFER)) {
        die('skip the device has no fine-grained shared virtual memory');
    }
}

// Returns unmapped coarse-grained SVM that contains $values as ints
function create_svm($values, $queue = null)
{
    $queue ??= cl_get_default_queue();
    $context = cl_get_command_queue_info($queue, CL_QUEUE_CONTEXT);
    $svm = cl_svm_alloc($context, CL_MEM_READ_WRITE, 4 * count($values), 'int');
    cl_enqueue_svm_memcpy($queue, $svm, pack('l*', ...$values));
    return $svm;
}

function read_svm($svm)
{
    cl_enqueue_svm_map(cl_get_default_queue(), CL_MAP_READ, $svm);
    $values = $svm->toArray();
    cl_enqueue_svm_unmap(cl_get_default_queue(), $svm);
    return $values;
}

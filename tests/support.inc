<?php

// Helper functions for all tests. They use the default device unless given a context or queue.

function get_device()
{
    return cl_get_context_info(cl_get_default_context(), CL_CONTEXT_DEVICES)[0];
}

function get_device_info($name)
{
    return cl_get_device_info(get_device())[$name];
}

function is_llvmpipe()
{
    return str_starts_with(get_device_info('name'), 'llvmpipe');
}

function get_widest_floating_type()
{
    return get_device_info('double_fp_config') ? 'double' : 'float';
}

// For --SKIPIF--: skips the test if the device info value for $key is false, zero or empty
function skip_without($key, $feature_name)
{
    if (!get_device_info($key)) {
        die("skip the device has no $feature_name");
    }
}

// For --SKIPIF--: skips the test on other drivers than PoCL
function skip_without_pocl($reason = 'only PoCL needs this guard')
{
    if (cl_get_platform_info(get_device_info('platform'), CL_PLATFORM_NAME) !== 'Portable Computing Language') {
        die("skip $reason");
    }
}

// For --SKIPIF--: skips the test on Oclgrind, with the message "Oclgrind $reason"
function skip_on_oclgrind($reason)
{
    if (str_contains(get_device_info('name'), 'Oclgrind')) {
        die("skip Oclgrind $reason");
    }
}

function build_program($source, $options = null, $context = null)
{
    $program = cl_create_program_with_source($context ?? cl_get_default_context(), $source);
    cl_build_program($program, null, $options);
    return $program;
}

function create_buffer($values, $type, $context = null)
{
    $data = OpenCL\HostArray::from($values, $type);
    return cl_create_buffer($context ?? cl_get_default_context(), CL_MEM_READ_WRITE, data: $data);
}

function read_buffer($buffer, $type, $queue = null)
{
    $length = intdiv(cl_get_mem_object_info($buffer, CL_MEM_SIZE), OpenCL\HostArray::sizeOf($type));
    $host_array = new OpenCL\HostArray($length, $type);
    cl_enqueue_read_buffer($queue ?? cl_get_default_queue(), $buffer, $host_array);
    return $host_array->toArray();
}

function print_json($value)
{
    echo json_encode($value, JSON_PRESERVE_ZERO_FRACTION | JSON_UNESCAPED_SLASHES), "\n";
}

// From PHP 8.5 on, converting NAN to a string raises a warning
function format_numbers(...$numbers)
{
    return implode(' ', array_map(fn ($number) => is_nan($number) ? 'NAN' : $number, $numbers));
}

// Calls $action and prints the class and message of the exception that it throws
function print_exception($action)
{
    try {
        $action();
        echo "nothing was thrown\n";
    } catch (Throwable $error) {
        echo $error::class, ': ', $error->getMessage(), "\n";
    }
}

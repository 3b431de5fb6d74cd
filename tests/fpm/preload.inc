<?php

// An opcache.preload script that tries to initialize the driver.

try {
    cl_get_default_context();
    $outcome = 'started';
} catch (OpenCL\OpenCLException $error) {
    $outcome = $error->getMessage();
}
file_put_contents(ini_get('error_log'), "$outcome\n" . json_encode(OpenCL\HostArray::from([1, 2], 'int')) . "\n");

function count_preloaded(OpenCL\HostArray $values): int
{
    return CL_COMPLETE + count($values);
}

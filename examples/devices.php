<?php

/**
 * Lists the platforms and their devices, and marks the default device.
 *
 * Usage: php devices.php
 */

declare(strict_types=1);

/**
 * @param array<string, mixed> $info all info values of a device; null where the driver reports none
 * @return array<string, string>
 */
function describeDevice(array $info): array
{
    $formatBool = fn (mixed $value): string => $value ? 'yes' : 'no';
    return [
        'Type' => match (true) {
            ($info['type'] & CL_DEVICE_TYPE_GPU) !== 0 => 'GPU',
            ($info['type'] & CL_DEVICE_TYPE_CPU) !== 0 => 'CPU',
            default => 'accelerator',
        },
        'Version' => "{$info['version']}, driver {$info['driver_version']}",
        'Compute units' => "{$info['max_compute_units']} at {$info['max_clock_frequency']} MHz",
        'Work-group size' => "up to {$info['max_work_group_size']}",
        'Global memory' => ($info['global_mem_size'] >> 20) . ' MiB',
        'Largest buffer' => ($info['max_mem_alloc_size'] >> 20) . ' MiB',
        'Local memory' => ($info['local_mem_size'] >> 10) . ' KiB',
        'Doubles' => $formatBool($info['double_fp_config']),
        'Images' => $formatBool($info['image_support']),
        // These keys are absent where the extension was built for OpenCL 1.2
        'Shared memory' => $formatBool($info['svm_capabilities'] ?? null),
        'SPIR-V' => $formatBool($info['il_version'] ?? null),
    ];
}

// With no device, this throws and says what to install
[$default] = cl_get_context_info(cl_get_default_context(), CL_CONTEXT_DEVICES);

foreach (cl_get_platform_ids() as $platform) {
    echo cl_get_platform_info($platform, CL_PLATFORM_NAME), "\n";
    foreach (cl_get_device_ids($platform) as $device) {
        $info = cl_get_device_info($device);
        echo '  ', $info['name'], $device === $default ? ' (default)' : '', "\n";
        foreach (describeDevice($info) as $label => $value) {
            printf("    %-17s%s\n", "$label:", $value);
        }
    }
}

<?php

namespace OpenCL\Tests\Fuzz;

use OpenCL\DeviceArray;

/** Describes an argument or a result in one line, without reading device memory. */
function format_value(mixed $value): string
{
    $format_member = fn ($key) => (array_is_list($value) ? '' : "$key: ") . format_value($value[$key]);
    return match (true) {
        is_array($value) && count($value) > 16 => '[...]',
        is_array($value) => '[' . implode(', ', array_map($format_member, array_keys($value))) . ']',
        is_string($value) => preg_match('/^[ -~]{0,24}$/D', $value) ? "'$value'" : strlen($value) . ' bytes',
        $value instanceof DeviceArray => $value->type . json_encode($value->shape) . '#' . spl_object_id($value),
        is_object($value) => preg_replace('/.*\\\\/', '', $value::class) . '#' . spl_object_id($value)
            . (isset($value->byteSize) ? "($value->byteSize)" : ''),
        is_scalar($value) || $value === null => var_export($value, true),
        default => get_resource_type($value) . '#' . (int) $value,
    };
}

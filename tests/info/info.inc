<?php

// Compares the info array $read(null) with each value read by its constant, and prints the differences.
// The values of $volatile_keys may differ. Returns the array.
function check_info_by_name($read, $prefixes, $volatile_keys = [])
{
    $all_values = $read(null);
    if (array_key_first($all_values) !== 'id' || !is_string($all_values['id'])) {
        echo "the first key is not a string id\n";
    }
    foreach (array_slice($all_values, 1) as $key => $value) {
        $suffix = str_replace('4X8', '4x8', strtoupper($key));
        $constants = array_filter(array_map(fn ($prefix) => $prefix . $suffix, $prefixes), 'defined');
        try {
            $named_value = $read(constant(reset($constants)));
        } catch (OpenCL\OpenCLException) {
            $named_value = null;
        }
        if ($named_value !== $value && !in_array($key, $volatile_keys)) {
            echo "$key differs by name\n";
        }
        if (is_string($value) && str_contains($value, "\0")) {
            echo "$key contains a NUL\n";
        }
    }
    return $all_values;
}

function show_keys($info)
{
    ksort($info);
    echo wordwrap(implode(' ', array_keys($info)), 100), "\n";
}

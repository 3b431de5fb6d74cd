--TEST--
Every platform and device value agrees with clinfo
--EXTENSIONS--
opencl
--SKIPIF--
<?php

if (!shell_exec('command -v clinfo')) {
    die('skip clinfo is not installed');
}
?>
--FILE--
<?php

require __DIR__ . '/../support.inc';

// Parses $text, a number or constants joined by "|". Returns null if the extension lacks one of the constants.
function parse_number(string $text): ?int
{
    $number = 0;
    foreach (preg_split('/[ |]+/', $text, flags: PREG_SPLIT_NO_EMPTY) as $token) {
        if (!preg_match('/^\d/', $token) && !defined($token)) {
            return null;
        }
        $number |= defined($token) ? constant($token) : intval($token, 0);
    }
    return $number;
}

function matches_text(mixed $value, string $text): bool
{
    if (is_string($value)) {
        // clinfo puts a dash in a LUID
        return trim($value) === $text || $value === str_replace('-', '', $text);
    }
    if (is_bool($value)) {
        return $text === ($value ? 'CL_TRUE' : 'CL_FALSE');
    }
    if (is_int($value)) {
        return $value === (parse_number($text) ?? $value);
    }
    if (isset($value[0]['name'], $value[0]['version'])) {
        $items = array_map(fn ($item) => $item['name'] . ':0x' . dechex($item['version']), $value);
        return $text === implode(' ', $items);
    }
    if (is_array($value) && array_is_list($value)) {
        $tokens = preg_split('/[ |]+/', $text === 'CL_NONE' ? '' : $text, flags: PREG_SPLIT_NO_EMPTY);
        return count($tokens) === count($value) && !in_array(false, array_map(matches_text(...), $value, $tokens));
    }
    // A struct, which clinfo prints as free text
    return is_array($value);
}

// clinfo overruns a buffer of its own, which a preloaded ASan would stop
$report = shell_exec('LD_PRELOAD= clinfo --raw 2>/dev/null');
// Each platform's section, and then each device's, starts with its name
$sections = preg_split('/^(?=  CL_PLATFORM_NAME|\S+ +CL_DEVICE_NAME)/m', $report);
$objects = [
    ...array_map('cl_get_platform_info', cl_get_platform_ids()),
    ...array_map('cl_get_device_info', cl_get_device_ids()),
];
print_json(count($sections) - 1 === count($objects));

$compared_counts = array_fill(0, count($objects), 0);
foreach ($objects as $i => $info) {
    preg_match_all('~^(?:\S+/\d+\])? +(CL_(?:PLATFORM|DEVICE|DRIVER)_\w+) *(.*?) *$~m', $sections[$i + 1], $rows);
    foreach (array_combine($rows[1], $rows[2]) as $constant => $text) {
        $key = strtolower(preg_replace('/^CL_(PLATFORM_|DEVICE_)?/', '', $constant));
        // clinfo has no name for this bit of CL_DEVICE_DOUBLE_FP_CONFIG
        if ($key === 'double_fp_config') {
            $info[$key] &= ~CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
        }
        // clinfo prints errors in angle brackets, and the excluded keys vary with free memory or load
        $is_comparable = defined($constant) && !str_starts_with($text, '<')
            && !preg_match('/^(global_mem_size|global_free_memory_amd|max_clock_frequency)$/', $key)
            && !(preg_match('/^(luid|node_mask)_khr$/', $key) && !$info['luid_valid_khr']);
        if ($is_comparable && !matches_text($info[$key], $text)) {
            echo "$constant is $text, not ", json_encode($info[$key]), "\n";
        }
        $compared_counts[$i] += $is_comparable;
    }
}
// The counts depend on the driver, but OpenCL 1.2 requires 5 values of a platform and more than 60 of a device
$device_counts = array_splice($compared_counts, count(cl_get_platform_ids()));
print_json(min($compared_counts) >= 5 && min($device_counts) > 60);
?>
--EXPECT--
true
true

<?php

// Fails if a source file includes a header of a layer that ARCHITECTURE.md does not allow it.
// Usage: php scripts/check-layers.php FILE...

declare(strict_types=1);

// A layer may include itself, util, these, and whatever these may include
const DEPENDENCIES = [
    'util' => [],
    'types' => [],
    'runtime/driver' => [],
    'runtime/object' => ['runtime/driver', 'types'],
    'runtime/command' => ['runtime/object'],
    'runtime/program' => ['runtime/command'],
    'host_array' => ['runtime/program'],
    'binding' => ['host_array'],
    'array/globals.h' => ['runtime/object'],
    'array/device/capabilities.h' => ['runtime/object'],
    'array/graph' => ['array/globals.h', 'array/device/capabilities.h'],
    'array/ops' => ['array/graph'],
    'array/io' => ['array/graph'],
    'array/codegen' => ['array/graph'],
    'array/device' => ['array/globals.h', 'array/device/capabilities.h', 'runtime/program'],
    'array/backend' => ['array/codegen', 'array/device'],
    'array/schedule' => ['array/backend'],
    'array/php' => ['array/ops', 'array/io', 'array/schedule', 'host_array'],
];

const ARGUMENT_PARSING = '/\b(zend_parse_parameters|ZEND_PARSE_PARAMETERS_\w+|zend_argument_\w+|ZEND_METHOD)\b/';

/** Returns the layer of a path relative to src/, or null if it is in none. */
function find_layer(string $path): ?string
{
    while ($path !== '.' && !isset(DEPENDENCIES[$path])) {
        $path = dirname($path);
    }

    return $path === '.' ? null : $path;
}

/** @return list<string> */
function list_allowed_layers(string $layer): array
{
    return array_merge([$layer, 'util'], ...array_map(list_allowed_layers(...), DEPENDENCIES[$layer]));
}

/** @return list<string> */
function find_violations(string $file): array
{
    $layer = str_starts_with($file, 'src/') ? find_layer(substr($file, strlen('src/'))) : 'binding';
    if ($layer === null) {
        return ["$file: is in no layer"];
    }

    $violations = [];
    $source = (string) file_get_contents($file);
    preg_match_all('/^#\s*include "([^"]+)"/m', $source, $matches);
    foreach ($matches[1] as $header) {
        if (is_file("src/$header") && !in_array(find_layer($header), list_allowed_layers($layer), true)) {
            $violations[] = "$file: $layer may not include $header";
        }
    }
    if (str_starts_with($layer, 'array/') && $layer !== 'array/php' && preg_match(ARGUMENT_PARSING, $source, $match)) {
        $violations[] = "$file: only array/php may use $match[0]";
    }

    return $violations;
}

$violations = array_merge(...array_map(find_violations(...), array_slice($argv ?? [], 1)));
foreach ($violations as $violation) {
    echo $violation, "\n";
}
exit($violations === [] ? 0 : 1);

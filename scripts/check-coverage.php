<?php

/**
 * Checks that the extension binds every function, constant and info key of cl.h, cl_khr_command_buffer and
 * cl_khr_gl_sharing. scripts/check-coverage runs it.
 *
 * Usage: php -d extension=modules/opencl.so scripts/check-coverage.php PATH/TO/CL
 */

declare(strict_types=1);

// Patterns of the names that are intentionally not bound, with the reason
const EXCLUDED_FUNCTIONS = [
    'cl(Retain|Release)\w+' => 'PHP counts references, and cl_release() frees a handle early',
    'clCreateImage[23]D' => 'superseded by clCreateImage',
    'clCreateFromGLTexture[23]D' => 'superseded by clCreateFromGLTexture',
    'clEnqueue(Marker|Barrier|WaitForEvents)' => 'superseded by the calls that take a wait list',
    'clUnloadCompiler' => 'superseded by clUnloadPlatformCompiler',
    'clEnqueueTask' => 'a launch with a global and local size of 1',
    'clEnqueueNativeKernel' => "PHP code cannot run on a driver's thread",
    'clGetExtensionFunctionAddress(ForPlatform)?' => 'PHP cannot call an address',
];
const EXCLUDED_CONSTANTS = [
    'CL_\w+_EXTENSION_(NAME|VERSION)' => 'these describe the header',
    'CL_(EGL_DISPLAY|GLX_DISPLAY|WGL_HDC|CGL_SHAREGROUP)_KHR' => 'their values are pointers',
    'CL_COMMAND_BUFFER_FLAGS_KHR' => 'only other extensions define flags',
];
const EXCLUDED_INFO_KEYS = [
    'CL_KERNEL_EXEC_INFO_\w+' => 'these are set, never read',
];

/** @return list<string> the first group of each match */
function findCaptures(string $pattern, string $text): array
{
    preg_match_all($pattern, $text, $matches);
    return array_values(array_unique($matches[1]));
}

function readSource(string $path): string
{
    return file_get_contents($path) ?: throw new RuntimeException("Cannot read $path");
}

/** Returns the part of $header that declares the extension $name. */
function extractExtension(string $header, string $name): string
{
    return findCaptures("/^#define $name 1$(.*?)^#define cl_/ms", $header)[0]
        ?? throw new RuntimeException("The headers lack $name");
}

/** Turns clEnqueueNDRangeKernel into cl_enqueue_nd_range_kernel, and clGetDeviceIDs into cl_get_device_ids. */
function toSnakeCase(string $name): string
{
    $name = (string) preg_replace(['/IDs/', '/KHR$/'], ['Ids', ''], $name);
    $words = preg_replace('/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/', '_', $name);
    return strtolower((string) $words);
}

/** @return list<string> the constants under each comment that names a cl_*_info type */
function findInfoKeys(string $header): array
{
    $end = '^/\* (?:cl_|command|Size|Error|Additional)|^typedef';
    $sections = findCaptures('~^/\* cl_\w+_info(?:_khr)? \*/$(.*?)(?=' . $end . ')~ms', $header);
    return findCaptures('/^#define\s+(CL_\w+)/m', implode($sections));
}

/**
 * Prints how many of $names are bound, and returns a message for each unexpected gap or unused exclusion.
 * @param list<string> $names
 * @param callable(string): bool $isBound
 * @param array<string, string> $exclusions
 * @return list<string>
 */
function checkCoverage(string $kind, array $names, callable $isBound, array $exclusions = []): array
{
    $errors = $names === [] ? ["The header has no $kind"] : [];
    $unbound = array_filter($names, fn (string $name): bool => !$isBound($name));
    printf("%d of %d %s\n", count($names) - count($unbound), count($names), $kind);

    foreach ($exclusions as $pattern => $reason) {
        $excluded = preg_grep("/^$pattern$/", $unbound) ?: [];
        if ($excluded === []) {
            $errors[] = "None of the missing $kind matches $pattern";
        }
        printf("  %2d excluded: %s (%s)\n", count($excluded), $pattern, $reason);
        $unbound = array_diff($unbound, $excluded);
    }
    foreach ($unbound as $name) {
        $errors[] = "Missing from the $kind: $name";
    }
    return $errors;
}

$directory = $argv[1] ?? throw new RuntimeException('The directory of cl.h is missing');
$header = readSource("$directory/cl.h")
    . extractExtension(readSource("$directory/cl_ext.h"), 'cl_khr_command_buffer')
    . extractExtension(readSource("$directory/cl_gl.h"), 'cl_khr_gl_sharing');
if (!str_contains($header, 'CL_VERSION_3_1')) {
    throw new RuntimeException("$directory/cl.h is older than OpenCL 3.1");
}
$extension = new ReflectionExtension('opencl');
$functions = $extension->getFunctions();
$constants = $extension->getConstants();
$tableKeys = findCaptures('/\{PARAM\((CL_\w+)\)/', readSource(__DIR__ . '/../src/binding/params_table.h'));

$errors = [
    ...checkCoverage(
        'functions',
        findCaptures('/^(cl[A-Z][^\W_]+)\s*\(/m', $header),
        fn (string $name): bool => isset($functions[toSnakeCase($name)]),
        EXCLUDED_FUNCTIONS,
    ),
    ...checkCoverage(
        'constants',
        // The whitespace excludes function-like macros
        findCaptures('/^#define\s+(CL_\w+)[ \t]/m', $header),
        fn (string $name): bool => isset($constants[$name]),
        EXCLUDED_CONSTANTS,
    ),
    ...checkCoverage(
        'info keys',
        findInfoKeys($header),
        fn (string $name): bool => in_array($name, $tableKeys, true),
        EXCLUDED_INFO_KEYS,
    ),
];

foreach ($errors as $error) {
    fwrite(STDERR, "$error\n");
}
exit($errors === [] ? 0 : 1);

<?php

// Returns the sweep's rows for the cl_* functions and HostArray.

declare(strict_types=1);

use OpenCL\Bench\SweepRow;

$statements = require __DIR__ . '/statements.php';

// The odd lengths are those of rectangles, 2,047 × 2,049 and 8,191 × 8,193
[$million, $large, $largest] = [1_000_000, (1 << 22) - 1, (1 << 26) - 1];
$sizes = [10, 1000, $million];
$otherTypes = ['char', 'uchar', 'short', 'ushort', 'int', 'uint', 'long', 'ulong', 'half', 'double'];

// Groups, types and lengths
$cases = [
    [['transfers'], ['float'], [...$sizes, $largest]],
    [['launches'], ['float'], [...$sizes, $large]],
    [['buffers'], ['float'], [10, $large]],
    [['images'], ['uchar4'], [1000, $large]],
    [['values', 'memory'], ['float'], $sizes],
    [['keys', 'text', 'iterables', 'elements'], ['float'], [10, $million]],
    [['json'], ['float', 'int'], [1000]],
    [['values'], $otherTypes, [$million]],
    [['keys', 'text'], ['int', 'double'], [$million >> 2]],
    [['values'], ['float4', 'uchar4', 'struct'], [1000, $million >> 2]],
    [['elements'], ['int', 'float4'], [1000]],
    [['memory'], ['uchar'], [$largest]],
    [['gd'], ['uchar4'], [1000, $large]],
    [['svm'], ['float'], [1000, $large]],
];

$rows = [];
foreach ($cases as [$groups, $types, $lengths]) {
    $variants = array_merge(...array_map(static fn (string $group): array => $statements[$group], $groups));
    foreach ($lengths as $length) {
        foreach ($types as $type) {
            foreach ($variants as [$label, $php, $python, $check]) {
                $job = ['statement', $type, $check, $php, $python];
                $rows[] = new SweepRow($label, "$type " . number_format($length), $job, $length);
            }
        }
    }
}
return $rows;

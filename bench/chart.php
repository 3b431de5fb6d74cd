<?php

// Draws the README's chart from the GPU's table of workloads in docs/performance.md.
// Usage: php bench/chart.php > docs/speed.svg

declare(strict_types=1);

const JOBS = [
    '10 nearest of 131,072 × 128, for 4,096 queries',
    'attention, 64 × 12 heads × 256 × 32',
    'encoder, 128 × 128 tokens',
    'encoder, 1 × 16 tokens',
];
const COLORS = ['Extension' => '#2a6fdb', 'PyTorch' => '#c2c6cc', 'torch.compile' => '#a6abb2', 'jax.jit' => '#8a8f98'];
const SECONDS_PER_UNIT = ['ns' => 1e-9, 'µs' => 1e-6, 'ms' => 1e-3];

// In pixels
const LEFT_MARGIN = 105;
const MAX_BAR_LENGTH = 400;
const BAR_HEIGHT = 18;

/** @return list<string> */
function parseTableRow(string $line): array
{
    return array_map(trim(...), explode('|', trim(strtr($line, ['`' => '']), "| \n")));
}

$lines = file(__DIR__ . '/../docs/performance.md') ?: [];
$header = parseTableRow((string) current(preg_grep('/^\| Job \| Extension .*jax/', $lines) ?: []));
$shapes = [];
$top = 0;
foreach (JOBS as $job) {
    $line = (string) current(preg_grep('/^\| ' . preg_quote($job, '/') . ' \|/', $lines) ?: []);
    $times = [];
    foreach (array_intersect_key(array_combine($header, parseTableRow($line)), COLORS) as $implementation => $cell) {
        [$number, $unit] = explode(' ', $cell);
        $times[$implementation] = [(float) $number * SECONDS_PER_UNIT[$unit], "$number $unit"];
    }

    $top += 2 * BAR_HEIGHT;
    $shapes[] = sprintf('<text x="10" y="%d" font-weight="bold">%s</text>', $top - 6, $job);
    foreach ($times as $implementation => [$time, $label]) {
        $length = (int) round(MAX_BAR_LENGTH * $time / max($times)[0]);
        $shapes[] = sprintf('<text x="10" y="%d">%s</text>', $top + 13, $implementation);
        $shapes[] = sprintf(
            '<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>',
            LEFT_MARGIN,
            $top + 1,
            $length,
            BAR_HEIGHT - 2,
            COLORS[$implementation],
        );
        $shapes[] = sprintf('<text x="%d" y="%d">%s</text>', LEFT_MARGIN + $length + 6, $top + 13, $label);
        $top += BAR_HEIGHT;
    }
}
printf(
    '<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13">'
    . "\n" . '<rect width="100%%" height="100%%" fill="white"/>' . "\n%s\n</svg>\n",
    LEFT_MARGIN + MAX_BAR_LENGTH + 80,
    $top + BAR_HEIGHT,
    implode("\n", $shapes),
);

<?php

// Prints the table of packages/search. bench/search supplies the arguments.

declare(strict_types=1);

use OpenCL\Bench\Format;
use OpenCL\Bench\Implementation;
use OpenCL\Bench\Sampler;
use OpenCL\Bench\Table;
use OpenCL\Bench\Worker;

foreach (glob(__DIR__ . '/src/*.php') ?: [] as $file) {
    require $file;
}

[, $module, $numPyPython, $transformersPython] = $arguments = $_SERVER['argv'];
$substrings = preg_grep('/^--/', array_slice($arguments, 4), PREG_GREP_INVERT) ?: [''];

// With php.ini, for intl, mbstring and pdo_sqlite
$command = [PHP_BINARY, '-d', "extension=$module", __DIR__ . '/extension/worker.php', 'search/jobs'];
$workers = [$extension = new Worker(Implementation::Extension, $command)];
$startPeer = static fn (Implementation $implementation, string $python): Worker => new Worker(
    $implementation,
    [$python, __DIR__ . '/python/search.py', $implementation->name, $extension->isOnCpu ? 'cpu' : 'cuda'],
);
if ($transformersPython !== '') {
    $workers[] = $startPeer(Implementation::PyTorch, $transformersPython);
}
if ($numPyPython !== '' && $extension->isOnCpu) {
    $workers[] = $startPeer(Implementation::NumPy, $numPyPython);
}

$itemCount = preg_match('/ --items=(\d+)/', implode(' ', $arguments), $match)
    ? (int) $match[1]
    : ($extension->isOnCpu ? 200_000 : 1_000_000);
$rows = [
    ['text to embedding, one short query', 'encode', 1],
    ['%s texts of mixed length', 'encode', $extension->isOnCpu ? 64 : 2048],
    ['exact top 10 of %s × 384', 'search:1', intdiv($itemCount, 10)],
    ['exact top 10 of %s × 384', 'search:1', $itemCount],
    ['exact top 10 of %s × 384, for 64 queries', 'search:64', $itemCount],
    ['top 10 of the 1%% of %s that match a filter', 'filter:1', $itemCount],
    ['top 10 of the 50%% of %s that match a filter', 'filter:50', $itemCount],
    ['text to the top 10 of %s, with the model and the index open', 'query', $itemCount],
    ['a request: open the model and the index, encode, top 10 of %s', 'request', $itemCount],
    ['upsert 1,000 items with two fields into %s', 'upsert:1000', $itemCount],
    ['upsert one item into %s, and search', 'upsert-search', $itemCount],
];

$labels = array_map(static fn (Worker $worker): string => $worker->implementation->getLabel(), $workers);
echo Table::formatVersions($workers), Format::formatTableRow('Job', ...$labels);
echo '|---|', str_repeat('--:|', count($workers)), "\n";
foreach ($rows as [$label, $job, $length]) {
    $label = sprintf($label, number_format($length));
    if (array_filter($substrings, static fn (string $substring): bool => str_contains($label, $substring)) === []) {
        continue;
    }
    $participants = [];
    foreach ($workers as $worker) {
        if ($worker->prepare($job, $length)) {
            $participants[$worker->implementation->name] = [$worker, $job];
        }
    }
    // The pause lets the peers' threads stop spinning
    $times = (new Sampler(15, 0.05, 5, needsPause: $extension->isOnCpu))->measureMedians($participants);

    $cells = [];
    $expected = $extension->check($job)['values'] ?? [];
    foreach ($workers as $worker) {
        $time = $times[$worker->implementation->name] ?? null;
        if ($time === null || $worker === $extension) {
            $cells[] = $time === null ? '' : Format::formatTime($time);
            continue;
        }
        foreach ($worker->check($job)['values'] ?? [] as $index => $value) {
            if (!(abs((float) $value - (float) $expected[$index]) <= 1e-4)) {
                throw new RuntimeException("$label: {$worker->implementation->name} has $value, not $expected[$index]");
            }
        }
        $cells[] = Format::formatTime($time) . ' (' . Format::formatRatio($times['Extension'] / $time) . ')';
    }
    echo Format::formatTableRow($label, ...$cells);
}

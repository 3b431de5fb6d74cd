<?php

// Starts a worker for each implementation and prints the tables. bench/run supplies the arguments.

declare(strict_types=1);

use OpenCL\Bench\Implementation;
use OpenCL\Bench\Launcher;
use OpenCL\Bench\Options;
use OpenCL\Bench\Row;
use OpenCL\Bench\Sweep;
use OpenCL\Bench\Table;
use OpenCL\Bench\Worker;
use OpenCL\Bench\WorkloadRunner;
use OpenCL\Bench\WorkloadTable;

foreach (glob(__DIR__ . '/src/*.php') ?: [] as $file) {
    require $file;
}

/**
 * @param list<Row> $rows
 * @param list<Worker> $workers
 */
function printTable(array $rows, array $workers): void
{
    $table = new Table($workers);
    echo $table->formatHeader();
    foreach ($rows as $row) {
        echo $table->measureRow($row);
    }
    echo "\n";
}

/**
 * @param list<Implementation> $supported
 * @param list<Implementation> $defaults
 * @return list<Implementation>
 */
function selectPeers(Options $options, array $supported, array $defaults): array
{
    if (!$options->needsPeers()) {
        return $options->has('module') ? [Implementation::OtherModule] : [];
    }
    $getName = static fn (Implementation $peer): string => $peer->getOptionName();
    $byName = array_combine(array_map($getName, $supported), $supported);
    $findPeer = static fn (string $name): Implementation => $byName[$name]
        ?? throw new RuntimeException("unknown peer \"$name\"; expected " . implode(', ', array_keys($byName)));

    return $options->has('peers') ? array_map($findPeer, explode(',', $options->get('peers'))) : $defaults;
}

/** @return list<Implementation> */
function selectArrayPeers(Options $options, Worker $extension): array
{
    $isNvidia = str_contains($extension->device, 'NVIDIA');
    $libraries = [Implementation::PyOpenCL, $isNvidia ? Implementation::CuPy : Implementation::NumPy];
    $hasPyTorch = $options->has('sweep') && ($isNvidia || $extension->isOnCpu);
    $peers = $hasPyTorch ? [...$libraries, Implementation::PyTorch] : $libraries;

    return selectPeers($options, $peers, $peers);
}

function compareOperations(Options $options, Launcher $launcher, string $cWorker): void
{
    $extension = $launcher->extension;
    $isSweep = $options->has('sweep');
    [$bindingRows, $arrayRows] = array_map(static function (string $file) use ($extension, $options): array {
        $rows = require __DIR__ . "/$file";
        $rows = is_array($rows) ? $rows : $rows($extension->isOnCpu, $options->get('sizes', 'default'));
        return array_values(array_filter($rows, $options->isSelected(...)));
    }, $isSweep ? ['sweep/binding.php', 'sweep/arrays.php'] : ['rows.php', 'array_rows.php']);
    $bindingRows = $options->has('sizes') ? [] : $bindingRows;
    if ($bindingRows === [] && $arrayRows === []) {
        throw new RuntimeException('no row name matches the filters');
    }
    if ($isSweep && $options->has('processes')) {
        $startWorker = static fn (): Worker => $launcher->startPhpWorker(Implementation::Extension, 'jobs/*');
        $processCount = max(1, (int) $options->get('processes'));
        Sweep::compileConcurrently([...$bindingRows, ...$arrayRows], array_map($startWorker, range(1, $processCount)));
    }

    $source = file_get_contents(__DIR__ . '/scale.cl') ?: throw new RuntimeException('cannot read scale.cl');
    $peers = $options->needsPeers() ? selectArrayPeers($options, $extension) : [];
    $workers = [$extension];
    if ($options->has('module')) {
        $workers[] = $launcher->startPhpWorker(Implementation::OtherModule, 'jobs/*');
    } elseif ($options->needsPeers() && !$isSweep) {
        $workers[] = new Worker(Implementation::C, [$cWorker, $source, $extension->device, $extension->driver]);
    }
    $sweep = $isSweep ? new Sweep($extension, max(1, (int) $options->get('rounds', '5'))) : null;
    $measureRows = $sweep !== null ? $sweep->measure(...) : printTable(...);
    if ($bindingRows !== []) {
        $measureRows($bindingRows, !in_array(Implementation::PyOpenCL, $peers, true) ? $workers : [
            ...$workers,
            $launcher->startPythonWorker(Implementation::PyOpenCL, 'binding.py', $source),
        ]);
    }
    if ($arrayRows !== []) {
        $hasPlainPhp = $peers !== [] && $extension->isOnCpu && !$isSweep;
        $measureRows($arrayRows, [
            ...$workers,
            ...array_map($launcher->startArrayWorker(...), $peers),
            ...$hasPlainPhp ? [$launcher->startPhpWorker(Implementation::PHP, 'plain/*')] : [],
        ]);
    }
    $sweep?->printReport();
}

/** @return list<Implementation> */
function selectWorkloadPeers(Options $options, bool $isOnCpu): array
{
    $compilers = [Implementation::TorchCompile, Implementation::Jax];

    return selectPeers(
        $options,
        [Implementation::PyTorch, ...$compilers, Implementation::NumPy],
        [Implementation::PyTorch, ...$isOnCpu ? [Implementation::NumPy] : $compilers],
    );
}

function compareWorkloads(Options $options, Launcher $launcher): void
{
    $isOnCpu = $launcher->extension->isOnCpu;
    $resize = match ($sizes = $options->get('sizes', 'default')) {
        'default' => static fn (int $length): int => $length,
        'odd' => static fn (int $length): int => $length | 1,
        'tiny' => static fn (int $length): int => min($length, 32),
        default => throw new RuntimeException("unknown sizes \"$sizes\"; expected default, odd or tiny"),
    };
    $workloads = (require __DIR__ . '/workload_rows.php')($isOnCpu, $resize);
    $workloads = array_values(array_filter($workloads, $options->isSelected(...)))
        ?: throw new RuntimeException('no row name matches the filters');
    $implementations = [Implementation::Extension, ...selectWorkloadPeers($options, $isOnCpu)];

    $runner = new WorkloadRunner($launcher, $implementations, max(1, (int) $options->get('processes')));
    if ($options->has('processes')) {
        $runner->compileConcurrently($workloads);
    }
    (new WorkloadTable($runner, $implementations))->printRows($workloads);
    if ($runner->failureCount > 0) {
        throw new RuntimeException("$runner->failureCount measurements failed");
    }
}

try {
    [, $module, $cWorker, $python, $pyTorchPython] = $argv;
    $options = new Options(array_slice($argv, 5));
    $otherModule = $options->has('module') ? realpath($options->get('module')) : $module;
    if ($otherModule === false || !is_file($otherModule)) {
        throw new RuntimeException("--module={$options->get('module')} is not a file");
    }
    $launcher = new Launcher($module, $otherModule, $python, $pyTorchPython);
    if ($options->has('workloads')) {
        compareWorkloads($options, $launcher);
    } else {
        compareOperations($options, $launcher, $cWorker);
    }
} catch (RuntimeException $error) {
    fwrite(STDERR, "bench/run: {$error->getMessage()}\n");
    exit(1);
}

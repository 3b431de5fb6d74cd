<?php

// Times the examples and their PyOpenCL baselines, and prints the tables. bench/startup supplies the arguments.

declare(strict_types=1);

use OpenCL\Bench\Example;
use OpenCL\Bench\Format;
use OpenCL\Bench\Script;

const MAX_WARM_RATIO = 0.5;
const MAX_LOAD_SECONDS = 1e-3;

foreach (['Example', 'Format', 'Script'] as $class) {
    require __DIR__ . "/src/$class.php";
}

/**
 * Runs the scripts interleaved, for at least $minRounds rounds and $minSeconds seconds.
 * @param list<Script> $scripts
 * @return list<float> the median seconds of each script
 */
function measureMedians(array $scripts, int $minRounds, float $minSeconds, ?string $marker = null): array
{
    $samples = [];
    for ($end = hrtime(true) + $minSeconds * 1e9; count($samples) < $minRounds || hrtime(true) < $end;) {
        $samples[] = array_map(static fn (Script $script): float => $script->measureTime($marker), $scripts);
    }
    return array_map(static function (int $index) use ($samples): float {
        $times = array_column($samples, $index);
        sort($times);
        return $times[intdiv(count($times), 2)];
    }, array_keys($scripts));
}

/** @return list<string> */
function formatComparison(float $extensionTime, float $baselineTime): array
{
    $ratio = Format::formatRatio($extensionTime / $baselineTime);

    return [Format::formatTime($extensionTime), Format::formatTime($baselineTime), $ratio];
}

function formatVerdict(bool $isMet): string
{
    return $isMet ? 'yes' : '**no**';
}

function measureExample(string $name, Example $example, Script $script, Script $baseline): string
{
    $check = static function () use ($name, $example, $script, $baseline): void {
        if (!($example->isCorrect)($script, $baseline) || !($example->isCorrect)($baseline, $script)) {
            throw new RuntimeException("incorrect result of $name:\n$script->output\nBaseline:\n$baseline->output");
        }
    };

    $cold = measureMedians([$script, $baseline], 1, 0, $example->resultMarker);
    $check();
    $warm = measureMedians([$script, $baseline], 3, 2, $example->resultMarker);
    $check();
    $verdict = formatVerdict($warm[0] <= MAX_WARM_RATIO * $warm[1]);
    $cells = [...formatComparison(...$cold), ...formatComparison(...$warm), $verdict];

    return Format::formatTableRow("`$name.php`", ...$cells);
}

[, $module, $python, $scratchDirectory] = $argv;
$filters = array_slice($argv, 4);
$isSelected = static fn (string $name): bool => $filters === []
    || array_filter($filters, static fn (string $filter): bool => str_contains($name, $filter)) !== [];

$barePhp = [PHP_BINARY, '-n', '-d', 'display_errors=stderr'];
$php = [...$barePhp, '-d', "extension=$module"];
$python = [str_contains($python, '/') && $python[0] !== '/' ? getcwd() . "/$python" : $python, '-u'];
$gd = ini_get('extension_dir') . '/gd.so';

try {
    $examples = array_filter(require __DIR__ . '/startup_rows.php', $isSelected, ARRAY_FILTER_USE_KEY);
    if ($examples === [] && !$isSelected('load')) {
        throw new RuntimeException('no example matches; they are listed in bench/startup_rows.php');
    }
    if ($examples !== []) {
        // The probes also load the libraries into the page cache, so that "cold" measures only empty kernel caches
        ($probe = new Script([...$php, __DIR__ . '/extension/device.php'], $scratchDirectory))->measureTime();
        [$device, $driver, $versions] = explode("\t", $probe->output);
        $probe = new Script([...$python, __DIR__ . '/python/device.py', $device, $driver], $scratchDirectory);
        $probe->measureTime();
        [$deviceSelector, $baselineVersions] = explode("\t", $probe->output);
        putenv("PYOPENCL_CTX=$deviceSelector");

        echo "- Device: $device, driver $driver\n- Extension: $versions- PyOpenCL: $baselineVersions\n";
        $target = '≤ ' . Format::formatRatio(MAX_WARM_RATIO);
        echo Format::formatTableRow('Example', 'Cold', 'PyOpenCL', 'Ratio', 'Warm', 'PyOpenCL', 'Ratio', $target);
        echo '|---|', str_repeat('--:|', 6), "---|\n";
    }
    foreach ($examples as $name => $prepare) {
        $example = $prepare($scratchDirectory);
        if ($example === null) {
            echo Format::formatTableRow("`$name.php`", ...array_pad(['not run'], 7, ''));
            continue;
        }
        $options = $example->needsGd && is_file($gd) ? ['-d', "extension=$gd"] : [];
        $arguments = array_values(array_map(strval(...), $example->arguments));
        $command = [...$php, ...$options, __DIR__ . "/../examples/$name.php", ...$arguments];
        $script = new Script($command, $scratchDirectory);
        $command = [...$python, __DIR__ . "/python/baselines/$name.py", ...$arguments];
        $baseline = new Script($command, $scratchDirectory);
        echo measureExample($name, $example, $script, $baseline);
    }

    if ($isSelected('load')) {
        $createEmptyScript = static fn (array $command): Script
            => new Script([...array_values($command), '-r', ''], $scratchDirectory);
        $scripts = [$createEmptyScript($barePhp), $createEmptyScript($php)];
        [$timeWithout, $timeWith] = measureMedians($scripts, 21, 1.5);
        $target = '< ' . Format::formatTime(MAX_LOAD_SECONDS);
        echo "\n", Format::formatTableRow('', 'Without the extension', 'With it', 'More', $target);
        echo "|---|--:|--:|--:|---|\n";
        $times = array_map(Format::formatTime(...), [$timeWithout, $timeWith, $timeWith - $timeWithout]);
        $verdict = formatVerdict($timeWith - $timeWithout < MAX_LOAD_SECONDS);
        echo Format::formatTableRow('An empty script, start to exit', ...$times, ...[$verdict]);
    }
} catch (RuntimeException $error) {
    fwrite(STDERR, "bench/startup: {$error->getMessage()}\n");
    exit(1);
}

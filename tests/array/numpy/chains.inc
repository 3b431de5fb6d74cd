<?php

// Runs the random chains of chains.py on DeviceArrays, and compares them with NumPy's results.

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use Random\Engine\Mt19937;
use Random\Randomizer;

require_once __DIR__ . '/../complex/complex.inc';
require_once __DIR__ . '/../RandomExpression.inc';

// Yields the steps of each chain by seed
function generate_chains($seeds)
{
    foreach (array_chunk($seeds, 50) as $chunk) {
        $output = run_numpy(sprintf(
            "import sys\nsys.dont_write_bytecode = True\nsys.path.append(%s)\n"
                . "import chains\nchains.print_chains(%s, %d)",
            json_encode(__DIR__, JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE),
            json_encode($chunk),
            has_double(),
        ));
        yield from (array) (json_decode($output) ?? exit($output));
    }
}

function check_layout($x, $step)
{
    $layout = $x instanceof DeviceArray ? [$x->type, $x->shape] : [$step->type, []];
    if ($layout !== [$step->type, $step->shape]) {
        throw new \UnexpectedValueException(json_encode($layout) . ', not ' . json_encode([$step->type, $step->shape]));
    }
}

// Ignores the sign of zero, which NumPy leaves unspecified in a minimum or a sort
function check_values($x, $step)
{
    foreach (read_parts($x) as $i => $actual) {
        $expected = $step->elements[$i];
        $is_close = is_float($actual) && is_numeric($expected)
            && abs($actual - $expected) <= $step->tolerance * max(abs($expected), $step->scale);
        if (!$is_close && !matches_numpy($actual, $expected, 0)) {
            throw new \UnexpectedValueException(var_export($actual, true) . " at $i, not " . json_encode($expected));
        }
    }
}

// Most steps stay lazy, so that they fuse. Some are computed, and some leave a snapshot that is checked at the end.
function run_chain($seed, $steps)
{
    $randomizer = new Randomizer(new Mt19937($seed));
    $snapshots = [];
    try {
        foreach ($steps as $step) {
            if (isset($x) && ($choice = $randomizer->getInt(0, 11)) < 2) {
                $choice === 0 ? $x->compute() : $snapshots[] = [clone $x, $previous_step];
            }
            eval("use OpenCL\\DeviceArray; $step->php;");
            check_layout($x, $previous_step = $step);
        }
        foreach ([[$x, $step], ...$snapshots] as [$array, $step]) {
            check_values($array, $step);
        }
        return true;
    } catch (\Throwable $error) {
        echo "Seed $seed: {$error->getMessage()}\n";
        foreach ($steps as $listed_step) {
            $source = preg_replace("/(from\(\[[^']{60})[^']+/", '$1...], ', $listed_step->php);
            echo $listed_step === $step ? '> ' : '  ', "$source;\n";
        }
        return false;
    }
}

<?php

// Runs scripts repeatedly, injecting a fault at a different driver call each time.

require __DIR__ . '/faults.inc';

// An example that is not listed runs without arguments
const SMALL_ARGUMENTS = [
    'all_devices.php' => ['100'],
    'blur.php' => ['../picture.png', 'blurred.png', '1'],
    'event_loop.php' => ['100'],
    'kmeans.php' => ['20', '2', '3', '1'],
    'mandelbrot.php' => ['mandelbrot.png', '16', '8'],
    'monte_carlo.php' => ['100'],
    'nbody.php' => ['20', '2'],
    'network.php' => ['20', '2', '4'],
    'spectrogram.php' => ['spectrogram.png', '0.1'],
];

// Output lines that differ between two correct runs
const NONDETERMINISTIC_LINES = '/^(Failing cl\w+|Calls: \d+|Wake-ups .*|.*\d (ms|million)\b.*)\n/m';

const INPUT_PNG =
    'iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAEklEQVR4nGP4z8DAAMIM/4EAAB/uBfsL2WiLAAAAAElFTkSuQmCC';

// png.php only defines functions for the other examples, and the search examples need Composer and a model
function list_examples()
{
    return preg_grep('~/(png|search\w*)\.php$~', glob(__DIR__ . '/../../examples/*.php'), PREG_GREP_INVERT);
}

// Returns the exit status, the output, and a result: the deterministic output lines and the hashes of written files
function run_script($script, $settings)
{
    $directory = sys_get_temp_dir() . '/opencl-sweep-' . getmypid();
    mkdir("$directory/out", recursive: true);
    file_put_contents("$directory/picture.png", base64_decode(INPUT_PNG));
    $arguments = [$script, ...SMALL_ARGUMENTS[basename($script)] ?? []];
    [$status, $output] = run_on_fault_icd($arguments, $settings + ['verbose' => 1], "$directory/out");

    $files = glob("$directory/out/*");
    $result = [preg_replace(NONDETERMINISTIC_LINES, '', $output), array_map('md5_file', $files)];
    array_map('unlink', [...$files, "$directory/picture.png"]);
    array_map('rmdir', ["$directory/out", $directory]);
    return [$status, $output, $result];
}

// Returns the number of driver calls, or prints the output and returns null if the run is incorrect
function check_run($script, $settings, &$expected_result)
{
    [$status, $output, $result] = run_script($script, $settings);
    $expected_result ??= $result;
    $threw = $settings && $status === 255 && preg_match('/Uncaught OpenCL\\\\\w+Exception: /', $output);
    if (!str_contains($output, 'Fault ICD:') && ($threw || ($status === 0 && $result === $expected_result))) {
        return preg_match('/^Calls: (\d+)$/m', $output, $match) ? (int) $match[1] : 0;
    }
    echo basename($script), ' with ', json_encode($settings), " ended with status $status:\n$output\n";
    return null;
}

// Returns 1 to `$count` in golden-ratio order, so that every prefix is spread evenly over the range
function get_low_discrepancy_order($count)
{
    $numbers = $count > 0 ? range(1, $count) : [];
    usort($numbers, fn ($a, $b) => fmod($a * 0.6180339887, 1) <=> fmod($b * 0.6180339887, 1));
    return $numbers;
}

// Sets `$setting` to each driver call's number in turn. Stops after about `$seconds`, unless OPENCL_SWEEP is "full".
function sweep_faults($scripts, $setting, $seconds)
{
    $is_full_run = getenv('OPENCL_SWEEP') === 'full';
    foreach ($scripts as $script) {
        $deadline = $is_full_run ? INF : microtime(true) + $seconds / count($scripts);
        $expected_result = null;
        $call_count = check_run($script, [], $expected_result) ?? 0;
        $run_count = 0;
        foreach (get_low_discrepancy_order($call_count) as $number) {
            check_run($script, [$setting => $number], $expected_result);
            $run_count++;
            if (microtime(true) > $deadline) {
                break;
            }
        }
        $min_run_count = $is_full_run ? max($call_count, 1) : 1;
        if ($run_count < $min_run_count) {
            echo basename($script), " had $run_count runs with a fault, expected at least $min_run_count\n";
        }
    }
    echo "Injected faults into every script\n";
}

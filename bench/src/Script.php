<?php

declare(strict_types=1);

namespace OpenCL\Bench;

use RuntimeException;

/** A command that is timed from process start. Its private working directory also contains its kernel caches. */
final class Script
{
    /** The cache directory variables of PoCL, NVIDIA, Intel GPUs, Mesa and AMD, and XDG's for PyOpenCL and others. */
    private const CACHE_VARIABLES = [
        'POCL_CACHE_DIR',
        'CUDA_CACHE_PATH',
        'NEO_CACHE_DIR',
        'MESA_SHADER_CACHE_DIR',
        'AMD_COMGR_CACHE_DIR',
        'XDG_CACHE_HOME',
    ];

    public readonly string $directory;
    public string $output = '';

    /** @param list<string> $command */
    public function __construct(private readonly array $command, string $scratchDirectory)
    {
        mkdir($this->directory = uniqid("$scratchDirectory/", true));
    }

    /** @return array<string, string> this process's environment, with the kernel caches in $cacheDirectory if given */
    public static function getEnvironment(?string $cacheDirectory): array
    {
        return ($cacheDirectory === null ? [] : array_fill_keys(self::CACHE_VARIABLES, $cacheDirectory)) + getenv();
    }

    /** Runs the command. Returns the seconds until it printed a line containing $marker, or if null until it exited. */
    public function measureTime(?string $marker = null): float
    {
        $environment = self::getEnvironment($this->directory);
        $start = hrtime(true);
        $process = proc_open($this->command, [1 => ['pipe', 'w']], $pipes, $this->directory, $environment)
            ?: throw new RuntimeException("cannot start {$this->command[0]}");

        for ($this->output = ''; ($line = fgets($pipes[1])) !== false; $this->output .= $line) {
            if ($marker !== null && str_contains($line, $marker)) {
                $end ??= hrtime(true);
            }
        }
        if (proc_close($process) !== 0 || ($marker !== null && !isset($end))) {
            throw new RuntimeException(implode(' ', $this->command) . " failed:\n$this->output");
        }
        return (($end ?? hrtime(true)) - $start) / 1e9;
    }

    /** @return list<float> the numbers that the first group of $pattern captures in the output */
    public function parseNumbers(string $pattern = '/(-?\d+(\.\d+)?)/'): array
    {
        preg_match_all($pattern, $this->output, $matches);
        return array_map(floatval(...), $matches[1]);
    }
}

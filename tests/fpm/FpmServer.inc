<?php

declare(strict_types=1);

namespace OpenCL\Tests;

use Closure;
use RuntimeException;

/** A PHP-FPM server with one worker, on a Unix socket in a temporary directory. The destructor removes both. */
final class FpmServer
{
    /** Shell script that forwards signals and cleans up at the end of stdin, even if the test process is killed. */
    private const SUPERVISOR = <<<'SH'
        trap '' INT
        "$@" &
        while read -r signal; do kill -s "$signal" $!; done
        kill $!
        wait
        rm -rf "$0"
        SH;

    /** Environment variables that select the driver and device. The pool clears all others, as it does by default. */
    private const DRIVER_VARIABLES = '/^(OCL_ICD_|OPENCL_|PHP_OPENCL_|POCL_|CUDA_|RUSTICL_|LP_)/';

    private const TIMEOUT_SECONDS = 40;

    public readonly string $directory;

    /** @var resource */
    private $supervisor;

    /** @var resource */
    private $signals;

    /**
     * In a value of the settings, {directory} expands to the server's directory.
     *
     * @param array<string, string|int|list<string>> $ini a list repeats its setting
     * @param array<string, string|int> $pool
     * @param array<string, string|int> $global
     */
    public function __construct(string $module, array $ini = [], array $pool = [], array $global = [])
    {
        $binary = self::findBinary() ?? throw new RuntimeException('there is no PHP-FPM for PHP ' . PHP_VERSION);
        $this->directory = sys_get_temp_dir() . '/opencl-fpm-' . bin2hex(random_bytes(6));
        mkdir($this->directory);

        foreach (getenv() as $name => $value) {
            if ($value !== '' && preg_match(self::DRIVER_VARIABLES, $name)) {
                $pool += ["env[$name]" => "\$$name"];
            }
        }
        $this->writeConfig('php.ini', [
            'PHP' => $ini + ['extension' => $module, 'html_errors' => 0, 'log_errors' => 0],
        ]);
        $this->writeConfig('fpm.conf', [
            'global' => $global + ['error_log' => '{directory}/log'],
            'www' => $pool + [
                'listen' => '{directory}/socket',
                'pm' => 'static',
                'pm.max_children' => 1,
                'catch_workers_output' => 'yes',
            ],
        ]);

        $log = ['file', "$this->directory/log", 'a'];
        $options = ['--nodaemonize', '--allow-to-run-as-root', '-c', "$this->directory/php.ini"];
        $this->supervisor = proc_open(
            ['sh', '-c', self::SUPERVISOR, $this->directory, $binary, ...$options, '-y', "$this->directory/fpm.conf"],
            [['pipe', 'r'], $log, $log],
            $pipes,
            env_vars: ['PHP_INI_SCAN_DIR' => $this->directory . '/none'] + getenv(),
        ) ?: throw new RuntimeException("cannot start $binary");
        $this->signals = $pipes[0];
        $this->waitForLog('ready to handle connections');
    }

    public function __destruct()
    {
        fclose($this->signals);
        proc_close($this->supervisor);
    }

    /** Searches only the running PHP's prefix, since another build of the same version may not load the module. */
    public static function findBinary(): ?string
    {
        $prefix = dirname(PHP_BINARY, 2);
        foreach (['sbin/php-fpm' . PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION, 'sbin/php-fpm'] as $name) {
            $path = "$prefix/$name";
            $version = is_executable($path) ? (string) shell_exec(escapeshellarg($path) . ' -nv') : '';
            if (str_starts_with($version, 'PHP ' . PHP_VERSION . ' ')) {
                return $path;
            }
        }
        return null;
    }

    /** Starts a request that runs $code. */
    public function send(string $code): FastCgiRequest
    {
        $script = "$this->directory/" . md5($code) . '.php';
        if (!is_file($script)) {
            file_put_contents($script, "<?php $code");
        }
        return new FastCgiRequest("$this->directory/socket", $script);
    }

    /** Runs $code in a new request and returns its output. */
    public function run(string $code): string
    {
        try {
            return $this->send($code)->readResponse();
        } catch (RuntimeException $error) {
            // The master process logs a worker's exit after a short delay
            usleep(200_000);
            throw new RuntimeException("{$error->getMessage()}; server log:\n{$this->readLog()}");
        }
    }

    public function getWorkerPid(): int
    {
        return (int) $this->run('echo getmypid();');
    }

    /** Sends the signal $name to the master process. */
    public function sendSignal(string $name): void
    {
        fwrite($this->signals, "$name\n");
    }

    public function readLog(): string
    {
        return (string) file_get_contents("$this->directory/log");
    }

    public function waitForLog(string $text, int $count = 1): void
    {
        $this->waitUntil("\"$text\"", fn (): bool => substr_count($this->readLog(), $text) >= $count);
    }

    /** @param Closure(): bool $condition */
    public function waitUntil(string $description, Closure $condition): void
    {
        for ($deadline = time() + self::TIMEOUT_SECONDS; !$condition(); usleep(5000)) {
            if (time() > $deadline) {
                throw new RuntimeException("timed out waiting for $description; server log:\n{$this->readLog()}");
            }
        }
    }

    /** @param array<string, array<string, string|int|list<string>>> $sections */
    private function writeConfig(string $file, array $sections): void
    {
        $text = '';
        foreach ($sections as $section => $settings) {
            $text .= "[$section]\n";
            foreach ($settings as $name => $values) {
                foreach ((array) $values as $value) {
                    $text .= "$name = \"$value\"\n";
                }
            }
        }
        file_put_contents("$this->directory/$file", str_replace('{directory}', $this->directory, $text));
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Search\Tests\Support;

use Closure;
use Composer\Autoload\ClassLoader;
use OpenCL\Search\TextEncoder;
use OpenCL\Tests\FpmServer;
use ReflectionClass;
use Throwable;

/** Gives each test a temporary directory. */
abstract class TestCase extends \PHPUnit\Framework\TestCase
{
    protected const PROJECT_DIRECTORY = __DIR__ . '/../../../..';

    protected string $directory;

    protected function setUp(): void
    {
        mt_srand(1);
        $this->directory = sys_get_temp_dir() . '/opencl-search-' . bin2hex(random_bytes(6));
        mkdir($this->directory);
    }

    protected function tearDown(): void
    {
        $this->runCommand(['rm', '-rf', $this->directory]);
    }

    /** Returns the path of a model or a result of generate_models.py. */
    protected static function getModelPath(string $name = 'mean'): string
    {
        return (getenv('SEARCH_TEST_MODELS') ?: self::fail('Run scripts/test-search, which generates the models'))
            . "/$name";
    }

    protected static function loadEncoder(): TextEncoder
    {
        return TextEncoder::fromDirectory(self::getModelPath());
    }

    protected static function readJson(string $path): array
    {
        return json_decode(file_get_contents($path), true, flags: JSON_THROW_ON_ERROR);
    }

    protected static function getAutoloadPath(): string
    {
        return dirname((new ReflectionClass(ClassLoader::class))->getFileName(), 2) . '/autoload.php';
    }

    /** Returns the standard output and error of $command, which must exit with $expectedStatus. */
    protected function runCommand(array $command, array $environment = [], int $expectedStatus = 0): string
    {
        $descriptors = [['file', '/dev/null', 'r'], ['pipe', 'w'], ['redirect', 1]];
        $process = proc_open($command, $descriptors, $pipes, $this->directory, $environment + getenv());
        $output = stream_get_contents($pipes[1]);
        if (($status = proc_close($process)) !== $expectedStatus) {
            self::fail(implode(' ', $command) . " exited with $status:\n$output");
        }
        return $output;
    }

    /** Starts a pool with this process's extensions. */
    protected function startServer(int $workerCount = 1): FpmServer
    {
        require_once self::PROJECT_DIRECTORY . '/tests/fpm/FastCgiRequest.inc';
        require_once self::PROJECT_DIRECTORY . '/tests/fpm/FpmServer.inc';
        if (FpmServer::findBinary() === null) {
            self::markTestSkipped('There is no PHP-FPM for PHP ' . PHP_VERSION);
        }
        preg_match_all('/^extension=(.*)/m', file_get_contents(trim(php_ini_scanned_files())), $matches);
        $ini = ['extension_dir' => ini_get('extension_dir'), 'extension' => $matches[1], 'zend.assertions' => 1];
        return new FpmServer('opencl', $ini, ['pm.max_children' => $workerCount]);
    }

    protected static function assertThrows(string $class, string $messagePart, Closure $operation): void
    {
        try {
            $operation();
        } catch (Throwable $error) {
            self::assertInstanceOf($class, $error, (string) $error);
            self::assertStringContainsString($messagePart, $error->getMessage());
            return;
        }
        self::fail("Expected a $class with \"$messagePart\"");
    }
}

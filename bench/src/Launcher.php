<?php

declare(strict_types=1);

namespace OpenCL\Bench;

/** Starts the worker process of each implementation, on the extension's default device. */
final class Launcher
{
    /** The first worker, which identifies the device. */
    public readonly Worker $extension;

    public function __construct(
        private readonly string $module,
        private readonly string $otherModule,
        private readonly string $python,
        private readonly string $pyTorchPython,
    ) {
        $this->extension = $this->startPhpWorker(Implementation::Extension, 'jobs/*');
    }

    /**
     * @param string $jobs a glob pattern for the job files in bench/extension, without ".php"
     * @param ?string $cacheDirectory replaces the directories of the driver's and the extension's kernel caches
     */
    public function startPhpWorker(Implementation $implementation, string $jobs, ?string $cacheDirectory = null): Worker
    {
        $module = $implementation === Implementation::OtherModule ? $this->otherModule : $this->module;
        $gd = ini_get('extension_dir') . '/gd.so';

        // Without php.ini, so that neither an installed copy of the extension nor a debugger is measured
        $command = [
            ...[PHP_BINARY, '-n', '-d', "extension=$module", '-d', 'memory_limit=-1', '-d', 'display_errors=stderr'],
            ...$cacheDirectory !== null ? ['-d', "opencl.cache_dir=$cacheDirectory"] : [],
            ...$cacheDirectory === null && is_file($gd) ? ['-d', "extension=$gd"] : [],
            ...[__DIR__ . '/../extension/worker.php', $jobs],
        ];
        // The PHP-FPM job reads OPENCL_MODULE, since it starts its own server
        $environment = ['OPENCL_MODULE' => $module] + Script::getEnvironment($cacheDirectory);

        return new Worker($implementation, $command, $environment);
    }

    public function startPythonWorker(Implementation $implementation, string $script, string ...$arguments): Worker
    {
        $device = [$this->extension->device, $this->extension->driver];
        $isPyTorch = in_array($implementation, [Implementation::PyTorch, Implementation::TorchCompile], true);
        $python = $isPyTorch ? $this->pyTorchPython : $this->python;
        $command = [$python, '-B', __DIR__ . "/../python/$script", ...array_values($arguments), ...$device];

        return new Worker($implementation, $command);
    }

    public function startArrayWorker(Implementation $peer): Worker
    {
        return $peer === Implementation::PyTorch
            ? $this->startPythonWorker($peer, 'pytorch_operations.py', $this->getDeviceType())
            : $this->startPythonWorker($peer, 'arrays.py', $peer->name);
    }

    public function startWorkloadWorker(Implementation $implementation): Worker
    {
        if ($implementation->isExtension()) {
            return $this->startPhpWorker($implementation, 'jobs/*');
        }
        return $this->startPythonWorker($implementation, 'workloads.py', $implementation->name, $this->getDeviceType());
    }

    private function getDeviceType(): string
    {
        return $this->extension->isOnCpu ? 'cpu' : 'other';
    }
}

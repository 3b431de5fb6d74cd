<?php

declare(strict_types=1);

namespace OpenCL\Search\Index;

use Closure;
use OpenCL\DeviceArray;
use RuntimeException;

/**
 * A safetensors file in a directory beside the index. It is only a cache, so failing to read or write it is no error.
 *
 * @internal
 */
final class SnapshotFile
{
    private readonly string $directory;
    private readonly string $path;

    public function __construct(private readonly string $indexPath)
    {
        $this->directory = "$indexPath-cache";
        $this->path = "$this->directory/snapshot.safetensors";
    }

    /**
     * Runs $operation under an exclusive lock, which the system releases if the process dies. If another process has
     * the lock and $wait is false, returns null instead.
     *
     * @template T
     * @param Closure(): T $operation
     * @return ?T
     */
    public function runLocked(bool $wait, Closure $operation): mixed
    {
        $this->createDirectory();
        $lock = @fopen("$this->directory/lock", 'ce') ?: @fopen("$this->directory/lock", 're');
        if ($lock !== false && !flock($lock, LOCK_EX | ($wait ? 0 : LOCK_NB), $wouldBlock) && $wouldBlock) {
            return null;
        }
        return $operation();
    }

    /** @return array<DeviceArray> no arrays if the file is missing or malformed */
    public function load(): array
    {
        try {
            return DeviceArray::fromSafetensors($this->path, mapped: true);
        } catch (RuntimeException) {
            return [];
        }
    }

    /**
     * The caller must hold the lock.
     *
     * @param array<string, DeviceArray> $arrays
     */
    public function save(array $arrays): bool
    {
        // A process that was killed while saving leaves a temporary file
        foreach (array_diff(@scandir($this->directory) ?: [], ['.', '..', 'lock', basename($this->path)]) as $name) {
            @unlink("$this->directory/$name");
        }
        $temporaryPath = "$this->path.new";
        try {
            DeviceArray::toSafetensors($temporaryPath, $arrays);
        } catch (RuntimeException) {
            return false;
        }
        // Without fsync(), a power failure could leave a valid header before lost data
        $file = @fopen($temporaryPath, 'r+');
        return $file !== false && fsync($file) && fclose($file) && @rename($temporaryPath, $this->path);
    }

    /** Gives the directory the index file's owner and permissions, as SQLite does for its journal. */
    private function createDirectory(): void
    {
        $status = @stat($this->indexPath);
        if ($status !== false && @mkdir($this->directory, 0700)) {
            @chown($this->directory, $status['uid']);
            @chgrp($this->directory, $status['gid']);
            chmod($this->directory, $status['mode'] & 0666 | ($status['mode'] & 0444) >> 2);
        }
    }
}

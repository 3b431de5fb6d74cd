<?php

namespace OpenCL\Tests;

use Closure;

// phpcs:disable PSR1.Methods.CamelCapsMethodName

/** The pipe:// stream wrapper, which supports neither seek nor stat, and calls `$onOperation` on each operation. */
final class Pipe
{
    public static string $contents = '';
    public static int $maxChunkSize = PHP_INT_MAX;
    public static ?Closure $onOperation = null;

    public $context;
    private int $position = 0;

    public function stream_open(string $path, string $mode): bool
    {
        self::$contents = $mode === 'wb' ? '' : self::$contents;
        return self::notifyTest('open');
    }

    public function stream_read(int $count): string|false
    {
        $chunk = substr(self::$contents, $this->position, min($count, self::$maxChunkSize));
        $this->position += strlen($chunk);
        return self::notifyTest('read') ? $chunk : false;
    }

    public function stream_write(string $data): int|false
    {
        self::$contents .= $chunk = substr($data, 0, self::$maxChunkSize);
        return self::notifyTest('write') ? strlen($chunk) : false;
    }

    public function stream_eof(): bool
    {
        return $this->position === strlen(self::$contents);
    }

    private static function notifyTest(string $name): bool
    {
        return self::$onOperation === null || (self::$onOperation)($name) !== false;
    }
}

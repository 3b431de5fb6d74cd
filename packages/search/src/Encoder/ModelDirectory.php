<?php

declare(strict_types=1);

namespace OpenCL\Search\Encoder;

use JsonException;
use RuntimeException;
use UnexpectedValueException;

/**
 * Reads the files of a sentence-transformers directory.
 *
 * @internal
 */
final class ModelDirectory
{
    public readonly string $path;

    /** @var list<string> the names of all files that were looked for, whether or not they exist */
    public array $fileNames = [];

    public function __construct(string $path)
    {
        $this->path = (is_dir($path) ? realpath($path) : false)
            ?: throw new RuntimeException("The model directory $path does not exist");
    }

    public function hasFile(string $name): bool
    {
        $this->fileNames = array_values(array_unique([...$this->fileNames, $name]));
        return is_file("$this->path/$name");
    }

    public function requireFile(string $name): string
    {
        if (!$this->hasFile($name)) {
            throw $this->createError("$name is missing");
        }
        $path = "$this->path/$name";
        $start = @file_get_contents($path, length: 64);
        if ($start === false) {
            throw new RuntimeException("Cannot read $path");
        }
        if (str_starts_with($start, 'version https://git-lfs')) {
            throw $this->createError("$name is only a Git LFS pointer; run `git lfs pull`");
        }
        return $path;
    }

    public function readText(string $name): string
    {
        $text = (string) file_get_contents($this->requireFile($name));
        if (!mb_check_encoding($text, 'UTF-8')) {
            throw $this->createError("$name is not UTF-8");
        }
        return str_starts_with($text, "\u{FEFF}") ? substr($text, 3) : $text;
    }

    /** @return array<mixed> */
    public function readJson(string $name, bool $isOptional = false): array
    {
        if ($isOptional && !$this->hasFile($name)) {
            return [];
        }
        try {
            $value = json_decode($this->readText($name), true, flags: JSON_THROW_ON_ERROR);
        } catch (JsonException $error) {
            throw $this->createError("$name is not JSON: {$error->getMessage()}");
        }
        return is_array($value) ? $value : throw $this->createError("$name is not a JSON object");
    }

    /** @param list<mixed> $supportedValues */
    public function checkSetting(string $name, mixed $value, array $supportedValues): void
    {
        if (!in_array($value, $supportedValues, strict: true)) {
            $format = static fn (mixed $value): string => (string) json_encode($value);
            $supported = implode(' or ', array_map($format, $supportedValues));
            throw $this->createError("$name is {$format($value)}, and only $supported is supported");
        }
    }

    public function checkCount(string $name, mixed $value, int $minimum = 1): int
    {
        return is_int($value) && $value >= $minimum
            ? $value
            : throw $this->createError("$name must be an integer of at least $minimum, not " . json_encode($value));
    }

    public function createError(string $reason): UnexpectedValueException
    {
        return new UnexpectedValueException("Cannot load the model $this->path: $reason");
    }

    /**
     * Returns a value that changes when one of these files does.
     *
     * @param list<string> $names
     */
    public function getFingerprint(array $names): string
    {
        clearstatcache();
        $describeFile = static fn (string $path): string
            => is_file($path) ? fileinode($path) . ' ' . filesize($path) . ' ' . filectime($path) : '';
        return implode(',', array_map(fn (string $name): string => $describeFile("$this->path/$name"), $names));
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Search\Index;

use Generator;

/**
 * Converts the scalars of metadata and of filters to the values of the table `attributes`.
 *
 * @internal
 */
final class Attribute
{
    /** A longer string is stored as this prefix and a hash, which preserve equality and order against shorter ones. */
    public const MAX_STRING_LENGTH = 128;

    /**
     * Each element of a list is a value of the list's field, and a nested field has a dotted name.
     *
     * @param array<mixed> $metadata
     * @return Generator<array{string, int|float|string, bool}> field, value, and whether it was parsed from a string
     */
    public static function extractAll(array $metadata, ?string $parent = null): Generator
    {
        $isList = array_is_list($metadata);
        foreach ($metadata as $key => $value) {
            $field = $parent === null ? (string) $key : ($isList ? $parent : "$parent.$key");
            if (is_array($value)) {
                yield from self::extractAll($value, $field);
            } elseif (is_scalar($value)) {
                yield [$field, self::convertValue($value), false];
                if (is_string($value) && ($number = self::parseNumber($value)) !== null) {
                    yield [$field, $number, true];
                }
            }
        }
    }

    public static function convertValue(int|float|string|bool $value): int|float|string
    {
        return match (true) {
            is_bool($value) => (int) $value,
            is_string($value) && strlen($value) > self::MAX_STRING_LENGTH
                => mb_strcut($value, 0, self::MAX_STRING_LENGTH + 4, 'UTF-8') . hash('sha256', $value),
            default => $value,
        };
    }

    /** Parses a decimal number as databases and forms give it. "007" and "1e3" are more likely identifiers. */
    public static function parseNumber(string $text): int|float|null
    {
        if (!preg_match('/^-?(?:0|[1-9]\d{0,18})(\.\d+)?$/D', $text, $match)) {
            return null;
        }
        return isset($match[1]) ? (float) $text : filter_var($text, FILTER_VALIDATE_INT, FILTER_NULL_ON_FAILURE);
    }

    public static function getPlaceholder(int|float|string $value): string
    {
        return is_float($value) ? 'CAST(? AS REAL)' : '?';
    }
}

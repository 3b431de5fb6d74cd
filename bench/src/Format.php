<?php

declare(strict_types=1);

namespace OpenCL\Bench;

/** Formats measurements. Times and ratios have three significant digits. */
final class Format
{
    public static function formatTime(float $seconds): string
    {
        [$unit, $scale] = match (true) {
            abs($seconds) < 1e-6 => ['ns', 1e9],
            abs($seconds) < 1e-3 => ['µs', 1e6],
            default => ['ms', 1e3],
        };
        return self::formatNumber($seconds * $scale) . " $unit";
    }

    public static function formatRatio(float $ratio): string
    {
        return self::formatNumber($ratio) . ' ×';
    }

    /** Rounds down, so that a missed target never prints as met. */
    public static function formatPercentage(float $fraction): string
    {
        return floor(100 * $fraction) . '%';
    }

    public static function formatTableRow(string ...$cells): string
    {
        return '| ' . implode(' | ', $cells) . " |\n";
    }

    private static function formatNumber(float $value): string
    {
        return (string) (float) sprintf('%.2e', $value);
    }
}

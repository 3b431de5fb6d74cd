<?php

declare(strict_types=1);

namespace OpenCL\Search\Index;

use OpenCL\DeviceArray;
use OpenCL\Search\Metric;

/**
 * Expresses each metric as a similarity, in which larger is nearer: a dot product plus an offset for each operand.
 * For Metric::Euclidean it is -distance² / 2, which is x . y - |x|² / 2 - |y|² / 2.
 *
 * The functions take a vector in each row, and return a column.
 *
 * @internal
 */
final class Similarity
{
    /** Replaces a zero divisor, and stays a normal float after quantization divides it by 127. */
    public const MIN_DIVISOR = 1e-35;

    /** Bounds the relative rounding error of a scan and a rescoring together, in any order of summation. */
    public static function getRoundingMargin(int $dimensions): float
    {
        return ($dimensions + 16) * 2 ** -22;
    }

    /** Returns each vector's largest absolute value. Dividing by it keeps the squares from underflowing. */
    public static function getMagnitudes(DeviceArray $vectors): DeviceArray
    {
        return $vectors->abs()->max(1, keepDims: true)->maximum(self::MIN_DIVISOR);
    }

    public static function getNorms(DeviceArray $vectors): DeviceArray
    {
        return $vectors->norm(1, keepDims: true);
    }

    /** A vector's offset is at most its squared norm times this factor. */
    public static function getOffsetFactor(Metric $metric, int $dimensions): float
    {
        return $metric === Metric::Euclidean ? self::getRoundingMargin($dimensions) - 0.5 : 0.0;
    }

    public static function normalize(DeviceArray $vectors): DeviceArray
    {
        $scaled = $vectors->div(self::getMagnitudes($vectors));
        return $scaled->div(self::getNorms($scaled)->maximum(self::MIN_DIVISOR));
    }

    /** $query is one row, or one for each vector. For Metric::Cosine, it must be normalized. */
    public static function compute(DeviceArray $vectors, DeviceArray $query, Metric $metric): DeviceArray
    {
        $terms = match ($metric) {
            Metric::Cosine => self::normalize($vectors)->mul($query),
            Metric::DotProduct => $vectors->mul($query),
            Metric::Euclidean => $vectors->sub($query)->pow(2)->mul(-0.5),
        };
        return $terms->sum(1, keepDims: true);
    }

    public static function convertToScore(float $similarity, Metric $metric): float
    {
        return match ($metric) {
            Metric::Cosine => max(-1.0, min(1.0, $similarity)),
            Metric::DotProduct => $similarity,
            Metric::Euclidean => sqrt(2 * abs($similarity)),
        };
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Search\Encoder;

use OpenCL\DeviceArray;

/**
 * How the vectors of a text's tokens become one. The values are the names in sentence-transformers.
 *
 * @internal
 */
enum Pooling: string
{
    case Cls = 'cls';
    case Max = 'max';
    case Mean = 'mean';
    case MeanSqrtLength = 'mean_sqrt_len_tokens';

    /**
     * @param DeviceArray $states [text, token, dimension]
     * @param DeviceArray $isToken [text, token, 1], false for padding
     * @param DeviceArray $tokenCounts [text, 1]
     */
    public function apply(DeviceArray $states, DeviceArray $isToken, DeviceArray $tokenCounts): DeviceArray
    {
        return match ($this) {
            self::Cls => $states[':, 0'],
            self::Max => $isToken->where($states, -INF)->max(1),
            self::Mean => $isToken->where($states->div($tokenCounts->expandDims(1)), 0)->sum(1),
            self::MeanSqrtLength => $isToken->where($states->div($tokenCounts->expandDims(1)->sqrt()), 0)->sum(1),
        };
    }
}

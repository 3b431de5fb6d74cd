<?php

declare(strict_types=1);

namespace OpenCL\Search;

/** How an index compares vectors. The values are part of the file format. */
enum Metric: string
{
    /** The score is the cosine of the angle, in descending order. A zero vector scores 0. */
    case Cosine = 'cosine';

    /** The score is the dot product, in descending order. */
    case DotProduct = 'dot_product';

    /** The score is the distance, in ascending order. */
    case Euclidean = 'euclidean';
}

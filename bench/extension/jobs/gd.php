<?php

declare(strict_types=1);

use OpenCL\HostArray;

$width = 6000;

// Compares a sample from all rows and columns, because PHP takes seconds to visit every pixel.
$hasEqualPixels = static function (HostArray $host, GdImage $image) use ($width): bool {
    for ($i = 0; $i < count($host); $i += 997) {
        [$red, $green, $blue, $alpha] = $host[$i];
        $color = (127 - ($alpha >> 1)) << 24 | $red << 16 | $green << 8 | $blue;
        if (imagecolorat($image, $i % $width, intdiv($i, $width)) !== $color) {
            return false;
        }
    }
    return count($host) === imagesx($image) * imagesy($image);
};

return !extension_loaded('gd') ? [] : [
    'from-gd' => static function (int $pixels) use ($width, $hasEqualPixels): array {
        $image = HostArray::fromBytes(generateFloatBytes($pixels), 'uchar4')->toGd($width);

        return createValueJob(
            static fn (): HostArray => HostArray::fromGd($image),
            static fn (HostArray $host): bool => $hasEqualPixels($host, $image),
        );
    },

    'to-gd' => static function (int $pixels) use ($width, $hasEqualPixels): array {
        $host = HostArray::fromBytes(generateFloatBytes($pixels), 'uchar4');

        return createValueJob(
            static fn (): GdImage => $host->toGd($width),
            static fn (GdImage $image): bool => $hasEqualPixels($host, $image),
        );
    },
];

<?php

declare(strict_types=1);

use OpenCL\DeviceArray;

// Shrinks a photo of 6,000 pixels in width, whose left half has one color and whose right half another, to a twentieth.
$defineThumbnailJob = static fn (Closure $shrink): Closure => static function (int $pixels) use ($shrink): array {
    [$width, $height, $leftColor, $rightColor] = [6000, max(intdiv($pixels, 6000), 20), 0x2060a0, 0xe0b010];
    $photo = imagecreatetruecolor($width, $height);
    imagefilledrectangle($photo, 0, 0, $width - 1, $height - 1, $leftColor);
    imagefilledrectangle($photo, intdiv($width, 2), 0, $width - 1, $height - 1, $rightColor);

    return createValueJob(
        static fn (): GdImage => $shrink($photo, intdiv($height, 20), intdiv($width, 20)),
        static fn (GdImage $thumbnail): bool => imagecolorat($thumbnail, 0, 0) === $leftColor
            && imagecolorat($thumbnail, imagesx($thumbnail) - 1, imagesy($thumbnail) - 1) === $rightColor,
    );
};

return !extension_loaded('gd') ? [] : [
    'thumbnail' => $defineThumbnailJob(
        static fn (GdImage $photo, int $height, int $width): GdImage
            => DeviceArray::fromGd($photo)->resize($height, $width)->toGd(),
    ),

    'thumbnail-gd' => $defineThumbnailJob(static function (GdImage $photo, int $height, int $width): GdImage {
        $thumbnail = imagecreatetruecolor(max($width, 1), max($height, 1));
        imagecopyresampled($thumbnail, $photo, 0, 0, 0, 0, $width, $height, imagesx($photo), imagesy($photo));
        return $thumbnail;
    }),
];

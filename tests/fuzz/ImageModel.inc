<?php

namespace OpenCL\Tests\Fuzz;

/** Tracks the shapes of images. The model stores their pixels contiguously. */
final class ImageModel
{
    /** @var array<int, array{list<int>, int, bool}> by resource ID: extent, pixel size, and whether it is a 1D array */
    private array $shapes = [];

    /** Registers $image, and returns its size in bytes. */
    public function addImage(mixed $image, array $desc): int
    {
        $sizes = array_filter([$desc['height'] ?? 0, $desc['depth'] ?? 0, $desc['array_size'] ?? 0]);
        $extent = Region::padTo3D([$desc['width'], ...$sizes], 1);
        $pixel_size = cl_get_image_info($image, CL_IMAGE_ELEMENT_SIZE);
        $is_1d_array = cl_get_mem_object_info($image, CL_MEM_TYPE) === CL_MEM_OBJECT_IMAGE1D_ARRAY;
        $this->shapes[(int) $image] = [$extent, $pixel_size, $is_1d_array];
        return array_product($extent) * $pixel_size;
    }

    /** @return list<int> $region padded to 3 dimensions; by default, from $origin to the end of $image */
    public function getExtent(mixed $image, ?array $origin = null, ?array $region = null): array
    {
        $get_remaining = fn (int $size, int $start) => $size - $start;
        $region ??= array_map($get_remaining, $this->shapes[(int) $image][0], Region::padTo3D($origin ?? [], 0));
        return Region::padTo3D($region, 1);
    }

    /** Returns the bytes of the pixels at $origin and $extent within the image's own $memory. */
    public function getImageRegion(mixed $image, Region $memory, ?array $origin, array $extent): Region
    {
        [[$width, $height], $pixel_size] = $this->shapes[(int) $image];
        $origin = Region::padTo3D($origin ?? [], 0);
        $origin[0] *= $pixel_size;
        $extent[0] *= $pixel_size;
        return $memory->getRectangle($origin, $extent, $width * $pixel_size, $width * $pixel_size * $height);
    }

    /** Returns the bytes of $extent pixels in host or buffer $memory, where the layers of a 1D array are slices. */
    public function getLinearRegion(mixed $image, Region $memory, array $extent, array $pitches): Region
    {
        [, $pixel_size, $is_1d_array] = $this->shapes[(int) $image];
        $extent = [$extent[0] * $pixel_size, ...($is_1d_array ? [1, $extent[1]] : [$extent[1], $extent[2]])];
        return $memory->getRectangle([0], $extent, $pitches['row_pitch'] ?? 0, $pitches['slice_pitch'] ?? 0);
    }
}

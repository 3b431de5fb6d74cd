<?php

namespace OpenCL\Tests\Fuzz;

/** A byte range of a Memory, as rows of equal size. */
final class Region
{
    /** @param list<int> $row_offsets */
    public function __construct(
        public readonly Memory $memory,
        public readonly array $row_offsets,
        public readonly int $size,
    ) {
    }

    public static function createZeroed(int $size, bool $is_on_host = true): self
    {
        return new self(new Memory($size, $is_on_host), [0], $size);
    }

    public static function fromBytes(string $bytes): self
    {
        $region = self::createZeroed(strlen($bytes));
        $region->memory->bytes = $bytes;
        return $region;
    }

    public static function createOpaque(int $size): self
    {
        $region = self::createZeroed($size);
        $region->memory->is_opaque = true;
        return $region;
    }

    public function slice(int $offset, ?int $size = null): self
    {
        return new self($this->memory, [$this->row_offsets[0] + $offset], $size ?? $this->size - $offset);
    }

    /** $origin and $extent are [bytes, rows, slices]. A pitch of 0 means contiguous. */
    public function getRectangle(array $origin, array $extent, int $row_pitch, int $slice_pitch): self
    {
        [[$x, $y, $z], [$width, $rows, $slices]] = [self::padTo3D($origin, 0), self::padTo3D($extent, 1)];
        $row_pitch = $row_pitch ?: $width;
        $slice_pitch = $slice_pitch ?: $row_pitch * $rows;
        $row_offsets = [];
        for ($row = 0; $width > 0 && $row < $rows * $slices; $row++) {
            $offset = $x + ($y + $row % $rows) * $row_pitch + ($z + intdiv($row, $rows)) * $slice_pitch;
            $row_offsets[] = $this->row_offsets[0] + (int) $offset;
        }
        return new self($this->memory, $row_offsets, $row_offsets ? $width : 0);
    }

    public static function padTo3D(array $numbers, int $default): array
    {
        return array_pad(array_map('intval', array_values($numbers)), 3, $default);
    }

    public function getByteSize(): int
    {
        return count($this->row_offsets) * $this->size;
    }

    /** @return array{string, string} the bytes, and the mask of the known bytes */
    public function read(): array
    {
        $gather = fn ($all) => implode(array_map(fn ($start) => substr($all, $start, $this->size), $this->row_offsets));
        $known_mask = $this->memory->is_opaque
            ? str_repeat("\0", $this->getByteSize())
            : $gather($this->memory->known_mask);
        return [$gather($this->memory->bytes), $known_mask];
    }

    /** Repeats $bytes and $known_mask if they are shorter than the region. */
    public function write(string $bytes, string $known_mask): void
    {
        foreach (['bytes' => $bytes, 'known_mask' => $known_mask] as $property => $contents) {
            $contents = $contents === '' ? '' : str_pad('', $this->getByteSize(), $contents);
            foreach ($this->row_offsets as $row => $start) {
                $row_bytes = substr($contents, $row * $this->size, $this->size);
                $this->memory->$property = substr_replace(
                    $this->memory->$property,
                    $row_bytes,
                    $start,
                    strlen($row_bytes),
                );
            }
        }
    }
}

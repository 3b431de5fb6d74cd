<?php

namespace OpenCL\Tests\Fuzz;

use OpenCL\HostArray;
use ReflectionParameter;

/**
 * Generates data, offsets and sizes that are mostly valid for a call's earlier arguments. ArgumentGenerator finds each
 * public method by parameter name: generateRowPitch() for $row_pitch.
 */
final class SizeGenerator
{
    private readonly RandomSource $rng;

    public function __construct(
        private readonly FuzzIteration $iteration,
        private readonly string $function,
        private readonly array $arguments,
    ) {
        $this->rng = $iteration->rng;
    }

    public function generateData(): mixed
    {
        $capacity = $this->arguments['size'] ?? $this->getCapacity();
        return match (true) {
            $this->matchesName('unserialize') => ['version' => 1, 'type' => 'char', 'bytes' => 'abc'],
            $this->usesHostPointer() => $this->iteration->pool->pickOne('host'),
            $this->rng->getBool(50)
                => $this->truncateArray($this->iteration->pool->pickObject(HostArray::class), $capacity),
            default => $this->rng->getBytes($this->matchesName('image|rect') ? 512 : $this->rng->getInt(0, $capacity)),
        };
    }

    public function generateSrc(): mixed
    {
        return $this->generateData();
    }

    public function generateInto(): HostArray
    {
        return $this->truncateArray($this->iteration->pool->pickObject(HostArray::class), $this->getCapacity());
    }

    public function generateDst(): HostArray
    {
        return $this->generateInto();
    }

    public function generateSvm(): HostArray
    {
        return $this->truncateArray($this->iteration->pool->pickOne('svm'), $this->rng->pickOne(64, 1024, 1024, 1024));
    }

    public function generateBytes(): string
    {
        return $this->rng->getBytes(16 * $this->rng->getInt(0, 32));
    }

    public function generatePattern(): mixed
    {
        return $this->rng->getBool(80)
            ? $this->rng->getBytes(1 << $this->rng->getInt(0, 4))
            : $this->truncateArray($this->iteration->pool->pickOne('host'), 16);
    }

    public function generateOffset(): int
    {
        if (isset($this->arguments['this'])) {
            return $this->rng->getInt(0, $this->countRows() - 1);
        }
        $host_data = $this->arguments['data'] ?? $this->arguments['into'] ?? null;
        $capacity = $this->getCapacity();
        $capacity -= $host_data !== null ? $this->iteration->model->getRegion($host_data)->size : intdiv($capacity, 2);
        $unit = $this->matchesName('sub_buffer') ? 128 : ($this->matchesName('fill|map|image') ? 16 : 1);
        return $unit * $this->rng->getInt(0, intdiv($capacity, $unit));
    }

    public function generateSize(): ?int
    {
        // Above 64 KiB, the extension zero-fills a new buffer by a different code path
        $unaligned_size = $this->rng->getBool(10) ? 70_001 : $this->rng->getInt(1, 300);
        return match (true) {
            $this->usesHostPointer() => null,
            $this->matchesName('create_buffer') => $this->rng->pickOne(256, 256, 512, 1024, $unaligned_size),
            $this->matchesName('svm') => 16 * $this->rng->getInt(1, 32),
            default => 16 * $this->rng->getInt(1, intdiv($this->getCapacity(), 32)),
        };
    }

    public function generateLength(): int
    {
        $rest = isset($this->arguments['this']) ? $this->countRows() - ($this->arguments['offset'] ?? 0) : 200;
        return $this->rng->getInt(0, $rest);
    }

    public function generateOrigin(ReflectionParameter $parameter): array
    {
        $rest = array_map(
            fn ($size) => $this->rng->getInt(0, min(1, $size - 1)),
            $this->getOuterDimensions($parameter),
        );
        return [$this->rng->getInt(0, 2), ...$rest];
    }

    public function generateRegion(ReflectionParameter $parameter): array
    {
        $rest = array_map(fn ($size) => $this->rng->getInt(1, $size - 1), $this->getOuterDimensions($parameter));
        return [$this->rng->getInt(1, $this->matchesName('image') ? 2 : 8), ...$rest];
    }

    public function generateRowPitch(): int
    {
        return $this->matchesName('image') ? $this->rng->pickOne(0, 0, 0, 32) : $this->rng->pickOne(0, 8, 12, 16);
    }

    public function generateSlicePitch(): int
    {
        return $this->matchesName('image') ? $this->rng->pickOne(0, 0, 0, 128) : $this->rng->pickOne(0, 0, 48);
    }

    public function generateGlobalSize(): int|array
    {
        return $this->rng->pickOne(4, 4, 16, 0, [8], [4, 2], [4, 2, 2]);
    }

    public function generateLocalSize(): ?array
    {
        return $this->rng->pickOne(null, array_slice([4, 1, 1], 0, count((array) $this->arguments['global_size'])));
    }

    public function generateGlobalOffset(): ?array
    {
        $offset = array_map(fn () => $this->rng->getInt(0, 9), (array) $this->arguments['global_size']);
        return $this->rng->pickOne(null, null, $offset);
    }

    public function generateShape(): int|array
    {
        return $this->rng->pickOne(6, 6, [2, 3], [3, 2], [3], [1, 3], [2, 1, 3], [0], []);
    }

    public function generateAxis(): int
    {
        return $this->rng->pickOne(0, 0, -1, 1);
    }

    private function countRows(): int
    {
        $array = $this->arguments['this'];
        return $array instanceof HostArray ? count($array) : $array->shape[0] ?? 0;
    }

    private function matchesName(string $pattern): bool
    {
        return preg_match("/$pattern/", $this->function);
    }

    private function usesHostPointer(): bool
    {
        return $this->matchesName('create_') && ($this->arguments['flags'] & CL_MEM_USE_HOST_PTR);
    }

    /** Returns the byte size of the call's smallest buffer or copy destination, at most 1024. */
    private function getCapacity(): int
    {
        $limits = array_intersect_key($this->arguments, array_flip(['buffer', 'src_buffer', 'dst_buffer', 'dst']));
        $sizes = array_map(fn ($value) => $this->iteration->model->getRegion($value)->size, array_values($limits));
        return $this->matchesName('_rect') ? 1024 : min([1024, ...$sizes]);
    }

    /** Returns the second and third dimension of the image or rectangle that $parameter addresses. */
    private function getOuterDimensions(ReflectionParameter $parameter): array
    {
        $name = str_ends_with($parameter->name, 'origin') ? str_replace('origin', 'image', $parameter->name) : 'image';
        $image = $this->arguments[$name] ?? $this->arguments['src_image'] ?? $this->arguments['dst_image'] ?? null;
        return $image
            ? array_slice($this->iteration->model->images->getExtent($image), 1)
            : [4, $this->rng->pickOne(1, 1, 3)];
    }

    /** Returns $array, or a subarray of at most $size bytes. */
    private function truncateArray(HostArray $array, int $size): HostArray
    {
        $length = min(count($array), intdiv($size, HostArray::sizeOf($array->type)));
        $offset = $this->rng->getInt(0, count($array) - $length);
        $arguments = ['this' => $array, 'offset' => $offset, 'length' => $length];
        return $length === count($array) ? $array : $this->iteration->performCall('HostArray::subarray', $arguments);
    }
}

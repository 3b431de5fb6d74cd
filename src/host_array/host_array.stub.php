<?php

/** @generate-class-entries */

namespace OpenCL;

/**
 * A typed array in host memory, with the memory layout of OpenCL C.
 * @strict-properties
 * @implements \ArrayAccess<int, mixed>
 * @implements \IteratorAggregate<int, mixed>
 */
final class HostArray implements \ArrayAccess, \Countable, \IteratorAggregate, \JsonSerializable
{
    /**
     * The name of the element type, or a struct's types by field.
     * @phpstan-var string|array<string, mixed>
     */
    public readonly string|array $type;

    /** The size of all elements in bytes. */
    public readonly int $byteSize;

    /**
     * Creates an array of zeros.
     * @phpstan-param string|array<string, mixed> $type
     */
    public function __construct(int $length, string|array $type) {}

    /**
     * Converts values in iteration order. Keyed rows are aligned by the first row's keys.
     * @phpstan-param iterable<mixed> $values
     * @phpstan-param string|array<string, mixed> $type
     */
    public static function from(iterable $values, string|array $type): HostArray {}

    /**
     * Copies raw bytes.
     * @phpstan-param string|array<string, mixed> $type
     */
    public static function fromBytes(string $bytes, string|array $type): HostArray {}

    /**
     * Creates an array of zeros in page-locked memory, which transfers at full bus bandwidth.
     * @param resource $context
     * @phpstan-param string|array<string, mixed> $type
     */
    public static function pinned($context, int $length, string|array $type): HostArray {}

    /** Copies an image's rows as uchar4 [red, green, blue, alpha], where an alpha of 255 is opaque. */
    public static function fromGd(\GdImage $image): HostArray {}

    /**
     * Returns the size of one element in bytes.
     * @phpstan-param string|array<string, mixed> $type
     */
    public static function sizeOf(string|array $type): int {}

    /**
     * Returns the elements as a list.
     * @phpstan-return list<mixed>
     */
    public function toArray(): array {}

    /** Returns a copy of the raw bytes. */
    public function toBytes(): string {}

    /** Copies uchar4 pixels into a new true-color image that saves its alpha. */
    public function toGd(int $width): \GdImage {}

    /** Sets every element to one value, and returns the array. */
    public function fill(mixed $value): HostArray {}

    /** Returns a view of a range of elements, by default up to the end. */
    public function subarray(int $offset, ?int $length = null): HostArray {}

    /**
     * Returns a view that reinterprets the memory as another type.
     * @phpstan-param string|array<string, mixed> $type
     */
    public function view(string|array $type): HostArray {}

    /** Returns the number of elements. */
    public function count(): int {}

    /**
     * Returns an iterator over the elements.
     * @phpstan-return \Iterator<int, mixed>
     */
    public function getIterator(): \Iterator {}

    /**
     * Returns the elements as a list, for json_encode().
     * @phpstan-return list<mixed>
     * @implementation-alias OpenCL\HostArray::toArray
     */
    public function jsonSerialize(): array {}

    /** Returns true if an index is in range. */
    public function offsetExists(mixed $offset): bool {}

    /** Returns an element: a number, a list for a vector, or an array keyed by field for a struct. */
    public function offsetGet(mixed $offset): mixed {}

    /** Replaces a whole element; a value that is out of range throws. */
    public function offsetSet(mixed $offset, mixed $value): void {}

    /** Throws, since the length is fixed. */
    public function offsetUnset(mixed $offset): void {}

    /**
     * Returns the format's version, the type and a copy of the bytes.
     * @phpstan-return array<string, mixed>
     */
    public function __serialize(): array {}

    /**
     * Restores the result of __serialize() into ordinary host memory.
     * @phpstan-param array<string, mixed> $data
     */
    public function __unserialize(array $data): void {}
}

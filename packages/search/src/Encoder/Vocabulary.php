<?php

declare(strict_types=1);

namespace OpenCL\Search\Encoder;

/**
 * A hash table from tokens to ids in one string, which a request can use without parsing it.
 * Building a PHP array of 30,000 tokens would take longer than encoding a query.
 *
 * @internal
 */
final class Vocabulary
{
    private const BUCKET_COUNT = 8192;

    /** Bytes that never occur in UTF-8. */
    private const TOKEN_START = "\xFF";
    private const TOKEN_END = "\xFE";

    /** @param string $bytes each bucket's 32-bit offset and the end of the last, then the buckets' entries */
    public function __construct(public readonly string $bytes)
    {
    }

    /** @param array<int> $ids by token */
    public static function fromIds(array $ids): self
    {
        $buckets = array_fill(0, self::BUCKET_COUNT, '');
        foreach ($ids as $token => $id) {
            $buckets[self::getBucketIndex((string) $token)] .= self::TOKEN_START . $token . self::TOKEN_END . $id;
        }
        $offsets = [$offset = 4 * (self::BUCKET_COUNT + 1)];
        foreach ($buckets as $bucket) {
            $offsets[] = $offset += strlen($bucket);
        }
        return new self(pack('V*', ...$offsets) . implode($buckets));
    }

    public function findId(string $token): ?int
    {
        [1 => $start, 2 => $end] = (array) unpack('V2', $this->bytes, 4 * self::getBucketIndex($token));
        $bucket = substr($this->bytes, $start, $end - $start);
        $offset = strpos($bucket, self::TOKEN_START . $token . self::TOKEN_END);
        return $offset === false ? null : (int) substr($bucket, $offset + strlen($token) + 2);
    }

    /** @return array<int> the ids of the tokens of at most $maxSize bytes */
    public function findAllIds(int $maxSize): array
    {
        $entries = substr($this->bytes, 4 * (self::BUCKET_COUNT + 1) + 1);
        $fields = explode(self::TOKEN_START, strtr($entries, self::TOKEN_END, self::TOKEN_START));
        $ids = [];
        for ($index = 1; $index < count($fields); $index += 2) {
            if (strlen($fields[$index - 1]) <= $maxSize) {
                $ids[$fields[$index - 1]] = (int) $fields[$index];
            }
        }
        return $ids;
    }

    private static function getBucketIndex(string $token): int
    {
        return crc32($token) & (self::BUCKET_COUNT - 1);
    }
}

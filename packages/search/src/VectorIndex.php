<?php

declare(strict_types=1);

namespace OpenCL\Search;

use Countable;
use Generator;
use InvalidArgumentException;
use JsonException;
use OpenCL\DeviceArray;
use OpenCL\Search\Index\Database;
use OpenCL\Search\Index\DeviceCache;
use OpenCL\Search\Index\Filter;
use OpenCL\Search\Index\Ranker;
use Stringable;
use TypeError;
use UnexpectedValueException;
use ValueError;

/** Exact nearest-neighbor search over vectors in a SQLite file, which any number of processes may share. */
final class VectorIndex implements Countable
{
    /** Together these keep every squared distance within the range of a float. */
    private const MAX_DIMENSIONS = 65536;
    private const MAX_MAGNITUDE = 1e15;

    private readonly Database $database;
    private readonly DeviceCache $cache;

    /**
     * Opens the index at $path, or creates it.
     *
     * @throws UnexpectedValueException if the file is not an index with these $dimensions and this $metric
     */
    public function __construct(
        string $path,
        public readonly int $dimensions,
        public readonly Metric $metric = Metric::Cosine,
    ) {
        if ($dimensions < 1 || $dimensions > self::MAX_DIMENSIONS) {
            throw new InvalidArgumentException(
                sprintf('$dimensions must be between 1 and %d, not %d', self::MAX_DIMENSIONS, $dimensions),
            );
        }
        $this->database = new Database($path, $dimensions, $metric);
        $this->cache = new DeviceCache($this->database);
    }

    /**
     * Inserts items, or replaces those that have these ids, in one transaction. The arguments are matched by position.
     *
     * @param array<string|int> $ids
     * @param DeviceArray|iterable<mixed> $vectors a row for each id
     * @param array<array<mixed>> $metadata an array for each id, or none
     */
    public function upsert(array $ids, DeviceArray|iterable $vectors, array $metadata = []): void
    {
        $ids = self::convertIds($ids);
        $vectors = $this->convertVectors($vectors, '$vectors');
        $documents = $metadata === [] ? array_fill(0, count($ids), '[]') : self::encodeMetadata($metadata);
        foreach (['$vectors' => count($vectors), '$metadata' => count($documents)] as $name => $rowCount) {
            if ($rowCount !== count($ids)) {
                throw new InvalidArgumentException(
                    sprintf('%s must have a row for each of the %d ids, but has %d', $name, count($ids), $rowCount),
                );
            }
        }
        $this->database->upsert($ids, $this->readRows($vectors), $documents);
        $this->cache->limitSnapshotLag();
    }

    /**
     * Deletes the items that have these ids, in one transaction, and returns how many there were.
     *
     * @param array<string|int> $ids
     */
    public function delete(array $ids): int
    {
        return $this->database->delete(self::convertIds($ids));
    }

    /**
     * Deletes the items that match $filter, in one transaction, and returns how many there were.
     *
     * @param array<mixed> $filter
     */
    public function deleteMatching(array $filter): int
    {
        if ($filter === []) {
            throw new InvalidArgumentException('$filter must have a condition');
        }
        return $this->database->deleteMatching(new Filter($filter));
    }

    /**
     * Returns the $k items nearest to $query among those that match $filter, the nearest first.
     *
     * @param DeviceArray|array<mixed> $query a vector
     * @param array<mixed> $filter
     * @return list<SearchResult>
     */
    public function search(DeviceArray|array $query, int $k = 10, array $filter = []): array
    {
        $query = self::convertToFloat($query, '$query');
        if ($query->shape !== [$this->dimensions]) {
            throw new InvalidArgumentException(
                sprintf('$query must have the shape [%d], not %s', $this->dimensions, json_encode($query->shape)),
            );
        }
        return $this->findNearest($this->convertVectors($query->expandDims(0), '$query'), $k, $filter)[0];
    }

    /**
     * Returns the results of search() for each row of $queries, all from one state of the index.
     *
     * @param DeviceArray|iterable<mixed> $queries
     * @param array<mixed> $filter
     * @return list<list<SearchResult>>
     */
    public function searchBatch(DeviceArray|iterable $queries, int $k = 10, array $filter = []): array
    {
        return $this->findNearest($this->convertVectors($queries, '$queries'), $k, $filter);
    }

    public function count(): int
    {
        return $this->database->readLatestCommit()->itemCount;
    }

    /** Brings the device's copy and the workers' shared snapshot up to date, which the next search would do. */
    public function warmUp(): void
    {
        $this->cache->withSegments(static fn (): mixed => null);
    }

    /**
     * @param array<mixed> $filter
     * @return list<list<SearchResult>>
     */
    private function findNearest(DeviceArray $queries, int $k, array $filter): array
    {
        if ($k < 1) {
            throw new InvalidArgumentException("\$k must be at least 1, not $k");
        }
        $filter = $filter === [] ? null : new Filter($filter);
        return $this->cache->withSegments(
            fn (array $segments): array => (new Ranker($this->database, $segments))->rank($queries, $k, $filter),
        );
    }

    /** @param DeviceArray|iterable<mixed> $vectors */
    private function convertVectors(DeviceArray|iterable $vectors, string $name): DeviceArray
    {
        $vectors = self::convertToFloat($vectors, $name);
        if ($vectors->shape === [0]) {
            return $vectors->reshape([0, $this->dimensions]);
        }
        if ($vectors->ndim !== 2 || $vectors->shape[1] !== $this->dimensions) {
            $shape = json_encode($vectors->shape);
            throw new InvalidArgumentException("$name must have the shape [n,$this->dimensions], not $shape");
        }
        $isValid = $vectors->compute()->abs()->le(self::MAX_MAGNITUDE);
        if (!$isValid->all()) {
            $index = (int) $isValid->argmin();
            throw new InvalidArgumentException(sprintf(
                '%s must have finite values of magnitude at most %.0e, but row %d has %s',
                $name,
                self::MAX_MAGNITUDE,
                intdiv($index, $this->dimensions),
                var_export($vectors->reshape(-1)[$index], true),
            ));
        }
        return $vectors;
    }

    /** @return Generator<int, string> the bytes of each row, transferred about 1 MiB at a time */
    private function readRows(DeviceArray $vectors): Generator
    {
        $chunkLength = intdiv(1 << 18, $this->dimensions);
        for ($offset = 0; $offset < count($vectors); $offset += $chunkLength) {
            $bytes = $vectors->slice($offset, $chunkLength)->toHost()->toBytes();
            foreach (str_split($bytes, max(1, 4 * $this->dimensions)) as $index => $row) {
                yield $offset + $index => $row;
            }
        }
    }

    /** @param DeviceArray|iterable<mixed> $values */
    private static function convertToFloat(DeviceArray|iterable $values, string $name): DeviceArray
    {
        try {
            return $values instanceof DeviceArray ? $values->astype('float') : DeviceArray::from($values, 'float');
        } catch (TypeError | ValueError $error) {
            throw new InvalidArgumentException("$name is invalid: {$error->getMessage()}", previous: $error);
        }
    }

    /**
     * @param array<mixed> $ids
     * @return list<string>
     */
    private static function convertIds(array $ids): array
    {
        $convertId = static fn (mixed $id): string => is_string($id) || is_int($id) || $id instanceof Stringable
            ? (string) $id
            : throw new InvalidArgumentException('An id must be a string or an int, not ' . get_debug_type($id));
        return array_map($convertId, array_values($ids));
    }

    /**
     * @param array<mixed> $metadata
     * @return list<string>
     */
    private static function encodeMetadata(array $metadata): array
    {
        $flags = JSON_THROW_ON_ERROR | JSON_PRESERVE_ZERO_FRACTION | JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES;
        $documents = [];
        foreach ($metadata as $key => $fields) {
            if (!is_array($fields)) {
                throw new InvalidArgumentException("\$metadata[$key] must be an array, not " . get_debug_type($fields));
            }
            try {
                $documents[] = json_encode($fields, $flags, depth: 64);
            } catch (JsonException $error) {
                throw new InvalidArgumentException("\$metadata[$key] has no JSON form: {$error->getMessage()}");
            }
        }
        return $documents;
    }
}

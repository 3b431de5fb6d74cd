<?php

declare(strict_types=1);

namespace OpenCL\Search\Index;

use Closure;
use Generator;
use InvalidArgumentException;
use OpenCL\DeviceArray;
use OpenCL\HostArray;
use OpenCL\Search\Metric;
use PDO;
use PDOException;
use RuntimeException;

/**
 * Reads and writes the tables of Schema.
 *
 * @internal
 */
final class Database
{
    /** The log keeps this many changes, or one for each item: for an older cache, a rebuild is as fast. */
    private const MIN_LOG_LENGTH = 65536;

    /** A condition with fewer matches than this is selective. */
    private const MAX_CANDIDATE_COUNT = 4096;

    /** More items are streamed to the device, which bounds PHP's memory. */
    private const MAX_FETCHED_ITEM_COUNT = 65536;

    private const SELECT_VECTORS = 'SELECT key, vector FROM json_each(?) CROSS JOIN vectors ON item = value';
    private const SELECT_ITEMS = 'SELECT item, items.id, metadata FROM json_each(?) CROSS JOIN items ON item = value';

    public readonly string $path;

    /** How many vectors are in PHP's memory at a time. */
    public readonly int $chunkLength;

    private readonly Connection $connection;

    /** The state of the current write transaction. */
    private int $sequence = 0;
    private int $itemCount = 0;

    public function __construct(string $path, public readonly int $dimensions, public readonly Metric $metric)
    {
        if (preg_match('/^(|:memory:|file:.*)$|\0/D', $path)) {
            throw new InvalidArgumentException("\$path must be the path of a file, not \"$path\"");
        }
        try {
            $this->connection = new Connection($path);
            Schema::initialize($this->connection, $path, $dimensions, $metric);
        } catch (PDOException $error) {
            throw new RuntimeException("Cannot open the index $path: {$error->getMessage()}", previous: $error);
        }
        $this->path = realpath($path) ?: $path;
        $this->chunkLength = intdiv(1 << 17, $dimensions);
    }

    /**
     * @param list<string> $ids
     * @param iterable<int, string> $vectors
     * @param list<string> $metadata JSON documents
     */
    public function upsert(array $ids, iterable $vectors, array $metadata): void
    {
        $this->write(function () use ($ids, $vectors, $metadata): void {
            foreach ($vectors as $index => $vector) {
                $this->deleteById($ids[$index]);
                $this->insertItem($ids[$index], $vector, $metadata[$index]);
            }
        });
    }

    /** @param list<string> $ids */
    public function delete(array $ids): int
    {
        return -$this->write(fn (): array => array_map($this->deleteById(...), $ids));
    }

    public function deleteMatching(Filter $filter): int
    {
        return -$this->write(function () use ($filter): void {
            foreach ($this->readMatches($filter)->toHost() as $item) {
                $this->deleteItem($item);
            }
        });
    }

    /**
     * Runs $operation on one state of the file, whatever other processes commit meanwhile.
     *
     * @template T
     * @param Closure(Commit): T $operation
     * @return T
     */
    public function read(Closure $operation): mixed
    {
        return $this->connection->runTransaction('DEFERRED', fn (): mixed => $operation($this->readLatestCommit()));
    }

    public function readLatestCommit(): Commit
    {
        return new Commit(...$this->connection->fetchAll('SELECT * FROM commits ORDER BY sequence DESC LIMIT 1')[0]);
    }

    /** Tells whether the log has all changes from that commit to the latest. */
    public function hasCommit(int $sequence, int $token): bool
    {
        $sql = 'SELECT 1 FROM commits WHERE sequence = ? AND token = ?';
        return $this->connection->fetchAll($sql, [$sequence, $token]) !== [];
    }

    /** @return Generator<array{list<int>, DeviceArray}> chunks of the items inserted after $sequence, with vectors */
    public function readInsertions(int $sequence): Generator
    {
        $sql = 'SELECT item, vector FROM vectors WHERE item > ? ORDER BY item LIMIT ?';
        while ($vectors = $this->connection->fetchAll($sql, [$sequence, $this->chunkLength], PDO::FETCH_KEY_PAIR)) {
            $sequence = (int) array_key_last($vectors);
            yield [array_keys($vectors), $this->uploadVectors($vectors)];
        }
    }

    /** Returns the items deleted after $sequence. */
    public function readDeletions(int $sequence): DeviceArray
    {
        return $this->uploadItems('SELECT item FROM deletions WHERE sequence > ?', [$sequence]);
    }

    /** Returns the items that match $filter, in ascending order. */
    public function readMatches(Filter $filter): DeviceArray
    {
        // SQLite reads each operand of an intersection whole, so start from a selective one if there is any
        $candidates = null;
        foreach (count($filter->conjuncts) > 1 ? $filter->conjuncts : [] as $conjunct) {
            [$sql, $parameters] = $filter->createQuery(conjunct: $conjunct);
            $limit = $candidates === null ? self::MAX_CANDIDATE_COUNT : count($candidates);
            $items = $this->fetchItems($sql, $parameters, $limit);
            $candidates = count($items) < $limit ? $items : $candidates;
        }
        return $this->uploadItems(...$filter->createQuery($candidates))->unique();
    }

    /**
     * @param list<int> $items
     * @return list<int> those that match $filter, in the same order
     */
    public function filterItems(array $items, Filter $filter): array
    {
        $matches = array_flip($this->fetchItems(...$filter->createQuery($items)));
        return array_values(array_filter($items, static fn (int $item): bool => isset($matches[$item])));
    }

    /** Compiles the statements of readVectors() and readItems(). */
    public function prepareItemReads(): void
    {
        array_map($this->connection->prepare(...), [self::SELECT_VECTORS, self::SELECT_ITEMS]);
    }

    /** @param list<int> $items */
    public function readVectors(array $items): DeviceArray
    {
        $vectors = $this->connection->fetchAll(self::SELECT_VECTORS, [self::encodeList($items)], PDO::FETCH_KEY_PAIR);
        ksort($vectors);
        return $this->uploadVectors($vectors);
    }

    /**
     * @param list<int> $items
     * @return array<int, array{string, string}> the id and the metadata of each item
     */
    public function readItems(array $items): array
    {
        $mode = PDO::FETCH_NUM | PDO::FETCH_UNIQUE;
        return $this->connection->fetchAll(self::SELECT_ITEMS, [self::encodeList($items)], $mode);
    }

    /** Runs $operation as one commit, and returns the change in the number of items. */
    private function write(Closure $operation): int
    {
        // Some builds of SQLite default to a level that can lose a commit in a power failure
        $this->connection->executeScript('PRAGMA synchronous = FULL');
        return $this->connection->runTransaction('IMMEDIATE', function () use ($operation): int {
            $parent = $this->readLatestCommit();
            [$this->sequence, $this->itemCount] = [$parent->sequence, $parent->itemCount];
            $operation();
            if ($this->sequence !== $parent->sequence) {
                $sql = 'INSERT INTO commits VALUES (?, random(), ?)';
                $this->connection->execute($sql, [$this->sequence, $this->itemCount]);
                $logStart = $this->sequence - max(self::MIN_LOG_LENGTH, $this->itemCount);
                $this->connection->execute('DELETE FROM commits WHERE sequence < ?', [$logStart]);
                $this->connection->execute('DELETE FROM deletions WHERE sequence < ?', [$logStart]);
            }
            return $this->itemCount - $parent->itemCount;
        });
    }

    private function insertItem(string $id, string $vector, string $metadata): void
    {
        $item = ++$this->sequence;
        $this->itemCount++;
        $this->connection->execute('INSERT INTO items VALUES (?, ?, ?)', [$item, $id, $metadata]);
        $this->connection->execute('INSERT INTO vectors VALUES (?, CAST(? AS BLOB))', [$item, $vector]);
        foreach (Attribute::extractAll(json_decode($metadata, true)) as [$field, $value, $isParsed]) {
            $this->connection->execute(
                'INSERT OR IGNORE INTO attributes VALUES (?, ?, ' . Attribute::getPlaceholder($value) . ', ?)',
                [$item, $field, $value, (int) $isParsed],
            );
        }
    }

    private function deleteById(string $id): void
    {
        foreach ($this->connection->fetchAll('SELECT item FROM items WHERE id = ?', [$id]) as [$item]) {
            $this->deleteItem($item);
        }
    }

    private function deleteItem(int $item): void
    {
        foreach (['items', 'vectors', 'attributes'] as $table) {
            $this->connection->execute("DELETE FROM $table WHERE item = ?", [$item]);
        }
        $this->connection->execute('INSERT INTO deletions VALUES (?, ?)', [++$this->sequence, $item]);
        $this->itemCount--;
    }

    /** @param array<string> $vectors */
    private function uploadVectors(array $vectors): DeviceArray
    {
        $elements = DeviceArray::from(HostArray::fromBytes(implode($vectors), 'float'));
        return $elements->reshape([count($vectors), $this->dimensions]);
    }

    /**
     * Returns up to $limit values of the column `item`. One JSON row takes half the time of a row for each.
     *
     * @param list<int|float|string> $parameters
     * @return list<int>
     */
    private function fetchItems(string $sql, array $parameters, int $limit = PHP_INT_MAX): array
    {
        $sql = "SELECT json_group_array(item) FROM ($sql LIMIT ?)";
        $rows = $this->connection->fetchAll($sql, [...$parameters, $limit]);
        return json_decode($rows[0][0], flags: JSON_THROW_ON_ERROR);
    }

    /** @param list<int|float|string> $parameters */
    private function uploadItems(string $sql, array $parameters): DeviceArray
    {
        $items = $this->fetchItems($sql, $parameters, self::MAX_FETCHED_ITEM_COUNT);
        if (count($items) < self::MAX_FETCHED_ITEM_COUNT) {
            return DeviceArray::from($items, 'long');
        }
        $statement = $this->connection->execute($sql, $parameters);
        $statement->setFetchMode(PDO::FETCH_COLUMN, 0);
        return DeviceArray::from($statement, 'long');
    }

    /** @param list<int> $items */
    private static function encodeList(array $items): string
    {
        return json_encode($items, JSON_THROW_ON_ERROR);
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Search\Index;

use OpenCL\DeviceArray;

/**
 * Computes exact similarities from the stored floats, and keeps each query's nearest items.
 *
 * @internal
 */
final class Scorer
{
    /** @var array<int, array<int, float>> for each query, similarities by item */
    private array $nearestLists;

    /** @var array<int, float> for each query, the term of the similarity that a segment's bounds leave out */
    private readonly array $offsets;

    /** @param DeviceArray $norms a column with the norm of each query */
    public function __construct(
        private readonly Database $database,
        private readonly DeviceArray $queries,
        DeviceArray $norms,
        private readonly int $k,
    ) {
        $this->nearestLists = array_fill(0, count($queries), []);
        $factor = Similarity::getOffsetFactor($database->metric, $database->dimensions);
        $this->offsets = $factor === 0.0
            ? array_fill(0, count($queries), 0.0)
            : array_map(static fn (array $row): float => $factor * $row[0] ** 2, $norms->toArray());
    }

    /** @param array<int, list<int>> $itemLists by the index of their query */
    public function addItems(array $itemLists): void
    {
        $items = array_merge(...$itemLists);
        $repeatIndex = static fn (int $index): array => array_fill(0, count($itemLists[$index]), $index);
        $queryIndices = array_merge(...array_map($repeatIndex, array_keys($itemLists)));

        $length = $this->database->chunkLength;
        for ($offset = 0; $offset < count($items); $offset += $length) {
            $this->scorePairs(array_slice($items, $offset, $length), array_slice($queryIndices, $offset, $length));
        }
    }

    /** Returns the bound that another item must exceed to be among the nearest of the query at $index. */
    public function getThreshold(int $index): float
    {
        $nearest = self::keepHighest($this->nearestLists[$index], $this->k);
        return count($nearest) < $this->k ? -INF : end($nearest) - $this->offsets[$index];
    }

    /** @return array<int, array<int, float>> for each query, the similarities of its nearest items */
    public function getNearest(): array
    {
        return array_map(fn (array $nearest): array => self::keepHighest($nearest, $this->k), $this->nearestLists);
    }

    /**
     * @param array<int, float> $values by item
     * @return array<int, float> in descending order, and the older item first among equals
     */
    public static function keepHighest(array $values, int $count): array
    {
        ksort($values);
        arsort($values);
        return array_slice($values, 0, $count, preserve_keys: true);
    }

    /**
     * @param list<int> $items
     * @param list<int> $queryIndices the query of each item
     */
    private function scorePairs(array $items, array $queryIndices): void
    {
        $queries = count($this->queries) === 1 ? $this->queries : $this->queries->take($queryIndices);
        $similarities = Similarity::compute($this->database->readVectors($items), $queries, $this->database->metric);
        foreach ($similarities->reshape(-1)->toArray() as $pair => $similarity) {
            $index = $queryIndices[$pair];
            $this->nearestLists[$index][$items[$pair]] = $similarity;
            if (count($this->nearestLists[$index]) > 2 * $this->k + $this->database->chunkLength) {
                $this->nearestLists[$index] = self::keepHighest($this->nearestLists[$index], $this->k);
            }
        }
    }
}

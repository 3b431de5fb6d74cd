<?php

declare(strict_types=1);

namespace OpenCL\Search\Index;

use OpenCL\DeviceArray;
use OpenCL\Search\Metric;
use OpenCL\Search\SearchResult;

/**
 * Finds the exact nearest items: scans the segments for upper bounds on the similarity, and rescores candidates from
 * their stored floats until no other item's bound exceeds the k-th similarity.
 *
 * @internal
 */
final class Ranker
{
    private const QUERIES_PER_SCAN = 256;

    /** A filter is applied after the scan if it passes enough of a sample, since listing its matches would be slow. */
    private const SAMPLE_SIZE = 128;
    private const MIN_SAMPLE_MATCHES = 6;
    private const MIN_ITEMS_PER_SAMPLED_QUERY = 4096;

    /** @var array<Segment> */
    private readonly array $segments;

    private readonly int $rowCount;

    /** @param array<Segment> $segments */
    public function __construct(private readonly Database $database, array $segments)
    {
        $this->segments = array_filter($segments, static fn (Segment $segment): bool => count($segment) > 0);
        $this->rowCount = array_sum(array_map(count(...), $segments));
    }

    /** @return list<list<SearchResult>> */
    public function rank(DeviceArray $queries, int $k, ?Filter $filter): array
    {
        $k = min($k, $this->rowCount);
        $selectivity = $filter === null ? 1.0 : $this->estimateSelectivity($filter, count($queries));
        $nearestLists = $selectivity > 0 ? $this->findAllNearest($queries, $k, $filter, $selectivity) : null;
        if ($nearestLists !== null) {
            return array_map($this->createResults(...), $nearestLists);
        }
        assert($filter !== null);
        $matches = $this->database->readMatches($filter);
        $segments = array_map(static fn (Segment $segment): Segment => $segment->select($matches), $this->segments);
        return (new self($this->database, $segments))->rank($queries, $k, null);
    }

    /** Returns the fraction of the items that match $filter, or 0 if it should be applied before the scan. */
    private function estimateSelectivity(Filter $filter, int $queryCount): float
    {
        if ($this->rowCount <= self::MIN_ITEMS_PER_SAMPLED_QUERY * $queryCount) {
            return 0;
        }
        $sample = [];
        foreach ($this->segments as $segment) {
            array_push($sample, ...$segment->sampleItems(intdiv(self::SAMPLE_SIZE * count($segment), $this->rowCount)));
        }
        $matchCount = count($this->database->filterItems($sample, $filter));
        return $matchCount < self::MIN_SAMPLE_MATCHES ? 0 : $matchCount / count($sample);
    }

    /** @return ?list<array<int, float>> null if too few of a query's candidates match $filter */
    private function findAllNearest(DeviceArray $queries, int $k, ?Filter $filter, float $selectivity): ?array
    {
        // Enough for a second scan to be rare
        $candidateCount = (int) ((2 * $k + 12) * ($filter === null ? 1 : 2 / $selectivity));
        $chunkLength = max(1, min(self::QUERIES_PER_SCAN, intdiv(1 << 16, $candidateCount)));

        $nearestLists = [];
        for ($offset = 0; $offset < count($queries); $offset += $chunkLength) {
            $chunkLists = $this->findNearest($queries->slice($offset, $chunkLength), $k, $filter, $candidateCount);
            if ($chunkLists === null) {
                return null;
            }
            array_push($nearestLists, ...$chunkLists);
        }
        return $nearestLists;
    }

    /** @return ?array<int, array<int, float>> for each query, the similarities of its $k nearest items */
    private function findNearest(DeviceArray $queries, int $k, ?Filter $filter, int $candidateCount): ?array
    {
        $queries = $this->database->metric === Metric::Cosine ? Similarity::normalize($queries) : $queries;
        $magnitudes = Similarity::getMagnitudes($queries);
        $norms = Similarity::getNorms($queries->div($magnitudes))->mul($magnitudes);
        DeviceArray::computeAll([$queries, $norms]);

        $candidates = $remainingBounds = [];
        foreach ($this->findCandidates($queries, $norms, $candidateCount) as $index => $bounds) {
            $remainingBounds[$index] = count($bounds) < $candidateCount ? -INF : (float) end($bounds);
            $matches = $this->filterItems(array_keys($bounds), $filter);
            $candidates[$index] = array_intersect_key($bounds, array_flip($matches));
            if (count($candidates[$index]) < $k && $remainingBounds[$index] > -INF) {
                return null;
            }
        }

        $scorer = new Scorer($this->database, $queries, $norms, $k);
        // Reading a vector costs most, and the first candidates usually rule out the others
        $getFirstItems = static fn (array $bounds): array => array_slice(array_keys($bounds), 0, 2 * $k);
        $scorer->addItems(array_map($getFirstItems, $candidates));
        $itemLists = [];
        foreach ($candidates as $index => $bounds) {
            $threshold = $scorer->getThreshold($index);
            if ($remainingBounds[$index] > $threshold) {
                $items = $this->scanAbove($queries->slice($index, 1), $norms->slice($index, 1), $threshold);
                $scorer->addItems([$index => $this->filterItems($items, $filter)]);
                continue;
            }
            $isAbove = static fn (float $bound): bool => $bound > $threshold;
            $itemLists[$index] = array_keys(array_filter(array_slice($bounds, 2 * $k, preserve_keys: true), $isAbove));
        }
        $scorer->addItems($itemLists);
        return $scorer->getNearest();
    }

    /** @return array<int, array<int, float>> for each query, the highest bounds by item, in descending order */
    private function findCandidates(DeviceArray $queries, DeviceArray $norms, int $candidateCount): array
    {
        $scans = [];
        foreach ($this->segments as $segment) {
            $count = min($candidateCount, count($segment));
            [$bounds, $indices] = $segment->getUpperBounds($queries, $norms)->topK($count);
            DeviceArray::computeAll($scans[] = [$segment->items->take($indices), $bounds]);
        }
        // The host has nothing else to do while the device scans
        $this->database->prepareItemReads();

        $candidates = array_fill(0, count($queries), []);
        foreach ($scans as [$items, $bounds]) {
            foreach (array_map(array_combine(...), $items->toArray(), $bounds->toArray()) as $index => $boundsByItem) {
                $candidates[$index] += array_filter($boundsByItem, is_finite(...));
            }
        }
        $keepHighest = static fn (array $bounds): array => Scorer::keepHighest($bounds, $candidateCount);
        return array_map($keepHighest, $candidates);
    }

    /** @return list<int> all items whose bound for $query exceeds $threshold */
    private function scanAbove(DeviceArray $query, DeviceArray $norm, float $threshold): array
    {
        $items = [];
        foreach ($this->segments as $segment) {
            $isAbove = $segment->getUpperBounds($query, $norm)->gt($threshold)->reshape(-1);
            $items = [...$items, ...$segment->items->filter($isAbove)->toArray()];
        }
        return array_values($items);
    }

    /**
     * @param list<int> $items
     * @return list<int>
     */
    private function filterItems(array $items, ?Filter $filter): array
    {
        return $filter === null ? $items : $this->database->filterItems($items, $filter);
    }

    /**
     * @param array<int, float> $similarities
     * @return list<SearchResult>
     */
    private function createResults(array $similarities): array
    {
        $rows = $this->database->readItems(array_keys($similarities));
        $results = [];
        foreach ($similarities as $item => $similarity) {
            [$id, $metadata] = $rows[$item];
            $score = Similarity::convertToScore($similarity, $this->database->metric);
            $results[] = new SearchResult($id, $score, json_decode($metadata, true, flags: JSON_THROW_ON_ERROR));
        }
        return $results;
    }
}

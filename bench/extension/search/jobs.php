<?php

// The jobs of bench/search.php. python/search.py has the peers' versions.

declare(strict_types=1);

use OpenCL\DeviceArray;
use OpenCL\Search\TextEncoder;
use OpenCL\Search\VectorIndex;

require __DIR__ . '/data.php';

spl_autoload_register(static function (string $class): void {
    $name = strtr($class, ['OpenCL\\Search\\' => '', '\\' => '/']);
    require __DIR__ . '/../../../packages/search/src/' . $name . '.php';
});

$hasTenResults = static fn (array $results): bool => count($results) === 10;

// Writing the first items again leaves the index as the other jobs expect it
$loadFirstVectors = static fn (int $itemCount, int $count): DeviceArray
    => DeviceArray::fromFile(getSearchPath("items-$itemCount.npy"), 'float', [$count, EMBEDDING_WIDTH], offset: 128);

return [
    'encode' => static function (int $textCount): array {
        $encoder = TextEncoder::fromDirectory(generateModel());
        $texts = generateTexts($textCount);
        return createValueJob(
            static fn (): OpenCL\HostArray => $encoder->encode($texts)->toHost(),
            static fn (OpenCL\HostArray $values): array => ['values' => $values->subarray(0, EMBEDDING_WIDTH)],
        );
    },

    'search' => static function (int $itemCount, string $queryCount): array {
        $index = generateIndex($itemCount);
        $queries = generateVectors('queries', (int) $queryCount, 2);
        return createValueJob(
            static fn (): array => $index->searchBatch($queries),
            static fn (array $results): array => ['values' => array_column(array_merge(...$results), 'id')],
        );
    },

    'filter' => static function (int $itemCount, string $percentage): array {
        $index = generateIndex($itemCount);
        $queries = generateVectors('queries', 1, 2);
        return createValueJob(
            static fn (): array => $index->searchBatch($queries, filter: ['percentile' => ['$lt' => $percentage]])[0],
            static fn (array $results): array => ['values' => array_column($results, 'id')],
        );
    },

    'query' => static function (int $itemCount) use ($hasTenResults): array {
        $index = generateIndex($itemCount);
        [$encoder, $getQuery] = [TextEncoder::fromDirectory(generateModel()), createQuerySource()];
        $search = static fn (): array => $index->searchBatch($encoder->encode($getQuery()))[0];
        return createValueJob($search, $hasTenResults);
    },

    'request' => static function (int $itemCount) use ($hasTenResults): array {
        generateIndex($itemCount);
        [$directory, $getQuery] = [generateModel(), createQuerySource()];
        return createValueJob(static function () use ($directory, $getQuery, $itemCount): array {
            $queries = TextEncoder::fromDirectory($directory)->encode($getQuery());
            return (new VectorIndex(getSearchPath("$itemCount.index"), EMBEDDING_WIDTH))->searchBatch($queries)[0];
        }, $hasTenResults);
    },

    'upsert' => static function (int $itemCount, string $batchLength) use ($loadFirstVectors): array {
        $index = generateIndex($itemCount);
        $vectors = $loadFirstVectors($itemCount, (int) $batchLength);
        return createValueJob(
            static fn () => upsertItems($index, $vectors, 0),
            static fn (): bool => count($index) === $itemCount,
        );
    },

    'upsert-search' => static function (int $itemCount) use ($loadFirstVectors): array {
        $index = generateIndex($itemCount);
        $vectors = $loadFirstVectors($itemCount, 1);
        return createValueJob(static function () use ($index, $vectors): array {
            upsertItems($index, $vectors, 0);
            return $index->searchBatch($vectors)[0];
        }, static fn (array $results): bool => $results[0]->id === '0');
    },
];

<?php

declare(strict_types=1);

namespace OpenCL\Search\Tests;

use InvalidArgumentException;
use OpenCL\Search\Tests\Support\TestCase;
use OpenCL\Search\VectorIndex;
use PHPUnit\Framework\Attributes\DataProvider;

final class FilterTest extends TestCase
{
    private VectorIndex $index;

    protected function setUp(): void
    {
        parent::setUp();
        $long = str_repeat('é', 100);
        $metadata = [
            'a' => ['lang' => 'en', 'year' => 2020, 'price' => 0.1 + 0.2, 'tags' => ['x', 'y'], 'text' => "{$long}a"],
            'b' => ['lang' => 'de', 'year' => '2021', 'price' => '19.90', 'tags' => ['y', 'y'], 'text' => "{$long}b"],
            'c' => ['lang' => "en\0", 'year' => 2022.0, 'price' => '19.9', 'is_draft' => true, 'date' => '2024-05-01'],
            'd' => ['lang' => null, 'year' => 'unknown', 'author' => ['name' => "O'Hara"], 'a "b" ?' => '007'],
        ];
        $this->index = new VectorIndex("$this->directory/index", 1);
        $this->index->upsert(array_keys($metadata), array_fill(0, 4, [1]), $metadata);
    }

    public static function provideFilters(): array
    {
        $nestFilter = fn ($filter) => ['year' => ['$ne' => '1', '$gt' => 0], '$or' => [['lang' => 'x'], $filter]];
        return [
            [['lang' => 'en'], 'a'],
            [['lang' => 'fr'], ''],
            [['lang' => ['$ne' => 'en']], 'bc'],
            [['lang' => ['$in' => ['en', 'de', 5]]], 'ab'],
            [['lang' => ['$in' => []]], ''],
            [['lang' => ['$nin' => []]], 'abc'],
            [['year' => 2021], 'b'],
            [['year' => '2020'], 'a'],
            [['year' => ['$eq' => 2022]], 'c'],
            [['year' => ['$in' => range(2021, 30000)]], 'bc'],
            [['year' => ['$gt' => 2020]], 'bc'],
            [['year' => ['$gte' => '2020', '$lt' => 2022]], 'ab'],
            [['year' => ['$lte' => 'z']], 'bd'],
            [['price' => 0.1 + 0.2], 'a'],
            [['price' => 0.3], ''],
            [['price' => 19.9], 'bc'],
            [['price' => '19.90'], 'b'],
            [['date' => ['$gte' => '2024-01-01']], 'c'],
            [['is_draft' => true], 'c'],
            [['tags' => 'y'], 'ab'],
            [['tags' => ['$nin' => ['x']]], 'b'],
            [['text' => str_repeat('é', 100) . 'b'], 'b'],
            [['text' => ['$gt' => str_repeat('é', 64)]], 'ab'],
            [['author.name' => "O'Hara"], 'd'],
            [['a "b" ?' => '007'], 'd'],
            [['a "b" ?' => 7], ''],
            [['tags' => 'y', 'lang' => 'de'], 'b'],
            [['$or' => [['lang' => 'en'], ['tags' => 'x'], ['is_draft' => true]]], 'ac'],
            [['$and' => [['tags' => 'y'], ['$or' => [['year' => 2021], ['year' => 2022]]]]], 'b'],
            [array_reduce(range(1, 16), $nestFilter, ['year' => ['$ne' => '2020', '$lt' => 2022]]), 'b'],
        ];
    }

    #[DataProvider('provideFilters')]
    public function testSelectsAndDeletesTheMatchingItems(array $filter, string $expectedIds): void
    {
        self::assertSame($expectedIds, $this->findIds($filter));
        self::assertSame(strlen($expectedIds), $this->index->deleteMatching($filter));
        self::assertSame(str_replace(str_split($expectedIds), '', 'abcd'), $this->findIds([]));
    }

    public function testUsesOnlyTheLatestMetadata(): void
    {
        $this->index->upsert(['a'], [[1]], [['lang' => 'de']]);
        self::assertSame(['', 'ba'], [$this->findIds(['lang' => 'en']), $this->findIds(['lang' => 'de'])]);
    }

    public function testRejectsInvalidFilters(): void
    {
        $cases = [
            '$filter must have a condition' => [],
            'conditions by field name' => ['en'],
            'must be a string, a bool or a finite number, not null' => ['lang' => null],
            'not NAN' => ['year' => ['$lt' => NAN]],
            'must be $eq, $ne, $in' => ['lang' => ['en', 'de']],
            'must have an operator' => ['lang' => []],
            '$in on "lang" must have a list' => ['lang' => ['$in' => 'en']],
            '$or must have a non-empty list' => ['$or' => []],
            '128 bytes at most' => ['text' => ['$gt' => str_repeat('a', 129)]],
            '32000 values at most' => ['year' => ['$in' => range(0, 32000)]],
            '500 conditions at most' => ['$or' => array_fill(0, 501, ['a' => 1])],
            'deep at most' => array_reduce(range(1, 20), fn ($filter) => ['$or' => [$filter]], ['a' => 1]),
        ];
        foreach ($cases as $message => $filter) {
            $delete = fn () => $this->index->deleteMatching($filter);
            self::assertThrows(InvalidArgumentException::class, $message, $delete);
        }
        self::assertCount(4, $this->index);
    }

    private function findIds(array $filter): string
    {
        return implode(array_column($this->index->search([1], filter: $filter), 'id'));
    }
}

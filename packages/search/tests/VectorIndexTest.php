<?php

declare(strict_types=1);

namespace OpenCL\Search\Tests;

use InvalidArgumentException;
use OpenCL\DeviceArray;
use OpenCL\Search\Metric;
use OpenCL\Search\SearchResult;
use OpenCL\Search\Tests\Support\TestCase;
use OpenCL\Search\VectorIndex;
use PDO;
use PDOException;
use PHPUnit\Framework\Attributes\DataProvider;
use RuntimeException;
use UnexpectedValueException;

final class VectorIndexTest extends TestCase
{
    public static function provideDistributions(): iterable
    {
        $distributions = [
            'uniform' => fn () => self::generateVector(),
            // 8 bits cannot tell these apart
            'one cluster' => fn () => array_map(fn ($x) => 100 + $x / 4, self::generateVector()),
            'an outlier dimension' => fn () => [1024, ...array_slice(self::generateVector(), 1)],
            'mixed magnitudes' => function () {
                $scale = 2 ** mt_rand(-30, 30);
                return array_map(fn ($x) => $x * $scale, self::generateVector());
            },
        ];
        foreach (Metric::cases() as $metric) {
            foreach ($distributions as $name => $generateVector) {
                yield "$metric->value, $name" => [$metric, $generateVector];
            }
        }
    }

    #[DataProvider('provideDistributions')]
    public function testMatchesAFullScan(Metric $metric, callable $generateVector): void
    {
        $index = $this->openIndex(19, $metric);
        $vectors = [];
        for ($round = 0; $round < 5; $round++) {
            // The third round is large enough for a snapshot
            $ids = array_map(fn () => mt_rand(0, 5000), range(1, $round === 2 ? 4200 : 150));
            $rows = array_map($generateVector, $ids);
            $index->upsert($ids, $rows, array_map(fn ($id) => ['remainder' => $id % 8], $ids));
            $vectors = array_replace($vectors, array_combine($ids, $rows));
            $deletedIds = array_rand($vectors, 40);
            self::assertSame(40, $index->delete([...$deletedIds, 'absent']));
            $vectors = array_diff_key($vectors, array_flip($deletedIds));
            self::assertCount(count($vectors), $index);

            $queries = [$generateVector(), $vectors[array_rand($vectors)]];
            foreach ($index->searchBatch($queries, 7) as $queryIndex => $results) {
                self::assertNearest($results, $vectors, $queries[$queryIndex], 7, $metric);
            }
            foreach ([1, 6] as $limit) {
                $matches = array_filter($vectors, fn ($id) => $id % 8 < $limit, ARRAY_FILTER_USE_KEY);
                $results = $index->search($queries[0], 30, ['remainder' => ['$lt' => $limit]]);
                self::assertNearest($results, $matches, $queries[0], 30, $metric);
            }
        }
        self::assertFileExists("$this->directory/index-cache/snapshot.safetensors");
    }

    public function testAppliesBroadFiltersToALargeIndex(): void
    {
        $index = $this->openIndex(19, Metric::DotProduct);
        $vectors = array_map(fn () => self::generateVector(), range(0, 5999));
        // Duplicates force a second scan
        $vectors = array_replace($vectors, array_fill(0, 400, $query = array_fill(0, 19, 1)));
        $metadata = array_map(fn ($id) => ['id' => $id, 'parity' => $id % 2, 'is_far' => $id >= 400], range(0, 5999));
        $index->upsert(array_keys($vectors), $vectors, $metadata);

        $cases = [
            [['parity' => 1], fn ($id) => $id % 2 === 1],
            // None of the nearest items matches
            [['is_far' => true], fn ($id) => $id >= 400],
            [['is_far' => true, 'id' => ['$lt' => 450, '$ne' => 449]], fn ($id) => $id >= 400 && $id < 449],
        ];
        foreach ($cases as [$filter, $isMatch]) {
            $matches = array_filter($vectors, $isMatch, ARRAY_FILTER_USE_KEY);
            foreach ([[$query, 10], [self::generateVector(), 10], [self::generateVector(), 5000]] as [$vector, $k]) {
                self::assertNearest($index->search($vector, $k, $filter), $matches, $vector, $k, Metric::DotProduct);
            }
        }
    }

    public function testRescoresABatchLikeSingleQueries(): void
    {
        $index = $this->openIndex(19);
        $vectors = array_map(fn () => [8, ...array_slice(self::generateVector(), 1)], range(0, 999));
        $index->upsert(array_keys($vectors), $vectors);

        // For some of these queries, the nearest item is not among the first two candidates
        $queries = array_map(fn () => self::generateVector(), range(1, 300));
        foreach ($index->searchBatch($queries, 1) as $queryIndex => $results) {
            self::assertNearest($results, $vectors, $queries[$queryIndex], 1, Metric::Cosine);
            self::assertEquals($index->search($queries[$queryIndex], 1), $results);
        }
    }

    public function testStreamsALongListOfMatches(): void
    {
        $index = $this->openIndex(1);
        $ids = range(0, 65599);
        $index->upsert($ids, DeviceArray::ones([65600, 1], 'float'), array_map(fn ($id) => ['id' => $id], $ids));

        self::assertSame(65599, $index->deleteMatching(['id' => ['$gt' => 0]]));
        self::assertSame(['0'], array_column($index->search([1]), 'id'));
    }

    public function testReturnsFewerResultsThanK(): void
    {
        $index = $this->openIndex();
        self::assertSame([], $index->search([1, 0]));
        self::assertSame([], $index->search([1, 0], filter: ['a' => 1]));
        $metadata = ['text' => "é\0'", 'number' => 1.0, 'nested' => ['list' => [1, null]]];
        $index->upsert(['a', "b\0", 3], [[2, 0], [0, 0], [-1, 0]], [$metadata, [], []]);

        $expected = [
            new SearchResult('a', 1, $metadata),
            new SearchResult("b\0", 0, []),
            new SearchResult('3', -1, []),
        ];
        $results = $index->search([1, 0], PHP_INT_MAX);
        self::assertEqualsWithDelta($expected, $results, 1e-6);
        self::assertSame($metadata, $results[0]->metadata);
        self::assertSame([], $index->searchBatch([]));
        $index->delete(['a', "b\0", '3']);
        self::assertSame([], $index->search([1, 0]));
    }

    public function testOrdersTiesByInsertion(): void
    {
        $index = $this->openIndex();
        $index->upsert(range(500, 1), array_fill(0, 500, [3, 4]));
        self::assertSame(['500', '499', '498'], array_column($index->search([1, 1], 3), 'id'));
        self::assertSame(['500', '499', '498'], array_column($index->search([0, 0], 3), 'id'));
    }

    public function testNormalizesTinyVectors(): void
    {
        $index = $this->openIndex();
        $index->upsert(['tiny'], [[3e-30, 4e-30]]);
        self::assertEqualsWithDelta(0.6, $index->search([1e-30, 0])[0]->score, 1e-6);
    }

    public function testAcceptsDatabaseRowsAndOtherTypes(): void
    {
        $index = $this->openIndex(metric: Metric::DotProduct);
        $index->upsert([7 => 'a'], ['row' => ['x' => '1.5', 'y' => '2']], ['key' => ['n' => 1]]);
        $index->upsert(['b'], DeviceArray::from([[3], [4]], 'int')->transpose());
        $index->upsert([], []);
        self::assertSame(['b' => 7.0, 'a' => 3.5], array_column($index->search(['1', '1']), 'score', 'id'));
    }

    public static function provideInvalidBatches(): array
    {
        return [
            [['a', 'b'], [[1, 2, 3], [1, 2, 3]], [], 'must have the shape [n,2], not [2,3]'],
            [['a', 'b'], [[1, 2], [1]], [], '$vectors is invalid'],
            [['a', 'b'], [[1, 2], [1, null]], [], '$vectors is invalid'],
            [['a', 'b'], [[1, 2], [1, NAN]], [], 'row 1 has NAN'],
            [['a', 'b'], [[1, 2], [-INF, 1]], [], 'row 1 has -INF'],
            [['a', 'b'], [[1, 2], [1e20, 1]], [], 'magnitude at most 1e+15'],
            [['a', 'b'], [[1, 2]], [], '$vectors must have a row for each of the 2 ids, but has 1'],
            [['a', 'b'], [[1, 2], [1, 2]], [[]], '$metadata must have a row for each'],
            [['a', 'b'], [[1, 2], [1, 2]], [[], ['text' => "\xE9"]], '$metadata[1] has no JSON form'],
            [['a'], [[1, 2]], ['lang' => 'en'], '$metadata[lang] must be an array'],
            [['a', null], [[1, 2], [1, 2]], [], 'An id must be a string or an int, not null'],
        ];
    }

    #[DataProvider('provideInvalidBatches')]
    public function testRejectsAWholeBatch(array $ids, array $vectors, array $metadata, string $message): void
    {
        $index = $this->openIndex(metric: Metric::DotProduct);
        $index->upsert(['a'], [[5, 0]]);
        $upsert = fn () => $index->upsert($ids, $vectors, $metadata);
        self::assertThrows(InvalidArgumentException::class, $message, $upsert);
        self::assertEquals([new SearchResult('a', 5, [])], $index->search([1, 1]));
    }

    public function testRollsBackWhenSqliteFails(): void
    {
        $index = $this->openIndex();
        $this->executeSql("CREATE TRIGGER t BEFORE INSERT ON items WHEN new.id = 'b'
            BEGIN SELECT raise(FAIL, 'full'); END");
        self::assertThrows(PDOException::class, 'full', fn () => $index->upsert(['a', 'b'], [[1, 0], [0, 1]]));
        $index->upsert(['c'], [[1, 0]]);
        self::assertSame(['c'], array_column($index->search([1, 1]), 'id'));
    }

    public function testRejectsInvalidArguments(): void
    {
        $index = $this->openIndex();
        $class = InvalidArgumentException::class;
        self::assertThrows($class, '$query must have the shape [2], not [1,2]', fn () => $index->search([[1, 2]]));
        self::assertThrows($class, '$query must have finite values', fn () => $index->search([1, NAN]));
        self::assertThrows($class, '$k must be at least 1', fn () => $index->search([1, 2], 0));
        self::assertThrows($class, '$dimensions', fn () => $this->openIndex(0));
        self::assertThrows($class, 'path of a file', fn () => new VectorIndex(':memory:', 2));
    }

    public function testRejectsOtherFiles(): void
    {
        $this->openIndex();
        $class = UnexpectedValueException::class;
        self::assertThrows($class, 'has 2 dimensions and the metric cosine, not 3', fn () => $this->openIndex(3));
        self::assertThrows($class, 'not 2 and euclidean', fn () => $this->openIndex(2, Metric::Euclidean));
        $this->executeSql('PRAGMA user_version = 2');
        self::assertThrows($class, 'has format version 2', $this->openIndex(...));
        $this->executeSql('PRAGMA application_id = 0');
        self::assertThrows($class, 'not a vector index', $this->openIndex(...));

        file_put_contents($path = "$this->directory/notes.txt", $text = str_repeat('text ', 100));
        self::assertThrows(RuntimeException::class, "Cannot open the index $path", fn () => new VectorIndex($path, 2));
        self::assertStringEqualsFile($path, $text);
    }

    public function testReadsOnlyWhatChanged(): void
    {
        $index = $this->openIndex();
        $index->upsert(['a', 'b'], [[1, 0], [0, 1]]);
        $index->warmUp();
        // Reading this row again would throw
        $this->executeSql("UPDATE vectors SET vector = 'x' WHERE item = 1");
        $this->openIndex()->upsert(['c'], [[1, 1]], [['is_new' => true]]);
        self::assertSame(['c'], array_column($index->search([1, 0], filter: ['is_new' => true]), 'id'));
    }

    public function testDiscardsTheCachesOfARestoredFile(): void
    {
        $this->openIndex()->upsert(['a'], [[0, 1]]);
        $this->executeSql("VACUUM INTO '$this->directory/backup'");
        foreach ([-1, 1] as $sign) {
            copy("$this->directory/backup", "$this->directory/index");
            $vectors = array_map(fn ($id) => [$id === 77 ? $sign : -$sign, 1], range(1, 5000));
            $this->openIndex()->upsert(range(1, 5000), $vectors);
            self::assertSame('77', $this->openIndex()->search([$sign, 0], 1)[0]->id);
        }
    }

    public function testRebuildsACacheThatIsOlderThanTheLog(): void
    {
        $index = $this->openIndex();
        $index->upsert(['a', 'b'], [[1, 0], [1, 1]]);
        $index->warmUp();
        $this->runPhp('$index->delete(["a"]);
            $index->upsert(array_fill(0, 34000, "c"), array_fill(0, 34000, [0, 1]));');
        unlink("$this->directory/index-cache/snapshot.safetensors");
        self::assertSame(['b', 'c'], array_column($index->search([1, 0]), 'id'));
    }

    public function testWorksWithoutAUsableSnapshot(): void
    {
        $index = $this->openIndex();
        chmod("$this->directory/index", 0660);
        $index->upsert(range(1, 5000), array_map(fn ($id) => [1, $id - 1], range(1, 5000)));
        self::assertSame(0770, fileperms("$this->directory/index-cache") & 0777);
        $search = 'echo $index->search([1, 0], 1)[0]->id;';
        file_put_contents("$this->directory/index-cache/snapshot.safetensors", 'truncated');
        touch("$this->directory/index-cache/abandoned.tmp");
        self::assertSame('1', $this->runPhp($search));
        self::assertSame(['.', '..', 'lock', 'snapshot.safetensors'], scandir("$this->directory/index-cache"));

        $this->runCommand(['rm', '-r', 'index-cache']);
        touch("$this->directory/index-cache");
        self::assertSame('1', $this->runPhp($search));
    }

    private function openIndex(int $dimensions = 2, Metric $metric = Metric::Cosine): VectorIndex
    {
        return new VectorIndex("$this->directory/index", $dimensions, $metric);
    }

    private function executeSql(string $sql): void
    {
        (new PDO("sqlite:$this->directory/index"))->exec($sql);
    }

    private function runPhp(string $code): string
    {
        $prelude = 'require $argv[1]; $index = new OpenCL\Search\VectorIndex("index", 2);';
        return $this->runCommand([PHP_BINARY, '-r', "$prelude $code", self::getAutoloadPath()]);
    }

    /** Returns values that a float holds exactly. */
    private static function generateVector(): array
    {
        return array_map(fn () => mt_rand(-1024, 1024) / 1024, range(1, 19));
    }

    /** Compares with a scan in double. Items may swap only if their scores are within a float's rounding. */
    private static function assertNearest(array $results, array $vectors, array $query, int $k, Metric $metric): void
    {
        $dot = fn ($a, $b) => array_sum(array_map(fn ($x, $y) => $x * $y, $a, $b));
        $computeScore = fn ($vector) => match ($metric) {
            Metric::Cosine => $dot($vector, $query) / sqrt($dot($vector, $vector) * $dot($query, $query)),
            Metric::DotProduct => $dot($vector, $query),
            Metric::Euclidean => sqrt(array_sum(array_map(fn ($x, $y) => ($x - $y) ** 2, $vector, $query))),
        };
        $scores = array_map($computeScore, $vectors);
        $metric === Metric::Euclidean ? asort($scores) : arsort($scores);
        self::assertCount(min($k, count($vectors)), array_column($results, null, 'id'));
        foreach (array_slice($scores, 0, $k) as $rank => $expectedScore) {
            $vector = $vectors[$results[$rank]->id];
            $tolerance = 1e-6 * match ($metric) {
                Metric::Cosine => 1,
                Metric::DotProduct => sqrt($dot($vector, $vector) * $dot($query, $query)),
                Metric::Euclidean => $expectedScore,
            };
            self::assertEqualsWithDelta($expectedScore, $results[$rank]->score, $tolerance);
            self::assertEqualsWithDelta($expectedScore, $scores[$results[$rank]->id], $tolerance);
        }
    }
}

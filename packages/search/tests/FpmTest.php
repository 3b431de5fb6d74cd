<?php

declare(strict_types=1);

namespace OpenCL\Search\Tests;

use OpenCL\DeviceArray;
use OpenCL\Search\Metric;
use OpenCL\Search\Tests\Support\TestCase;
use OpenCL\Search\VectorIndex;
use PDO;
use RuntimeException;

final class FpmTest extends TestCase
{
    private const WRITER_COUNT = 2;
    private const BATCH_LENGTH = 600;

    public function testSearchesSeeWholeBatchesWhileWritersAreKilled(): void
    {
        $server = $this->startServer(workerCount: 5);
        $prelude = $this->createPrelude(8) . sprintf('$batchLength = %d;', self::BATCH_LENGTH);
        // A batch replaces all of its writer's items with the next generation, in both the vector and the metadata.
        // The writer then records that generation as acknowledged.
        $writer = $prelude . <<<'PHP'
            file_put_contents("$directory/pid-$writer", getmypid());
            $ids = array_map(fn ($item) => "$writer-$item", range(1, $batchLength));
            $generation = $index->search(array_fill(0, 8, 0), 1, ['writer' => $writer])[0]->metadata['generation'] ?? 0;
            while (!file_exists("$directory/stop")) {
                $vectors = array_fill(0, $batchLength, array_pad([++$generation], 8, 0));
                $index->upsert($ids, $vectors, array_fill(0, $batchLength, compact('writer', 'generation')));
                file_put_contents("$directory/acknowledged-$writer", '.', FILE_APPEND);
                usleep(2000);
            }
            PHP;
        $reader = $prelude . <<<'PHP'
            $counts = [];
            foreach ($index->search([1, 0, 0, 0, 0, 0, 0, 0], 10000) as $result) {
                ['writer' => $writer, 'generation' => $generation] = $result->metadata;
                $counts[$writer]["$generation $result->score"][] = 1;
            }
            echo json_encode(array_map(fn ($batches) => array_map('count', $batches), $counts), JSON_FORCE_OBJECT);
            PHP;
        $startWriter = fn ($id) => $server->send("\$writer = $id; $writer");
        $countAcknowledged = fn ($id) => strlen((string) @file_get_contents("$this->directory/acknowledged-$id"));
        $writers = array_map($startWriter, $writerIds = range(0, self::WRITER_COUNT - 1));

        for ($round = 0; $round < 12; $round++) {
            $victim = $round % self::WRITER_COUNT;
            $count = $countAcknowledged($victim);
            $server->waitUntil('a commit', fn () => $countAcknowledged($victim) > $count + 1);
            $acknowledgedCounts = array_map($countAcknowledged, $writerIds);
            $readers = array_map(fn () => $server->send($reader), range(1, 3));
            usleep(mt_rand(0, 20000));
            self::assertGreaterThan(0, $pid = (int) file_get_contents("$this->directory/pid-$victim"));
            posix_kill($pid, 9);
            self::assertThrows(RuntimeException::class, 'the worker died', $writers[$victim]->readResponse(...));
            $writers[$victim] = $startWriter($victim);

            foreach ($readers as $request) {
                $batches = json_decode($response = $request->readResponse(), true) ?? self::fail($response);
                foreach (array_filter($acknowledgedCounts) as $id => $acknowledgedCount) {
                    $generation = (int) key($batches[$id]);
                    self::assertSame(["$generation $generation" => self::BATCH_LENGTH], $batches[$id]);
                    self::assertGreaterThanOrEqual($acknowledgedCount, $generation);
                }
            }
        }
        touch("$this->directory/stop");
        self::assertSame(['', ''], array_map(fn ($request) => $request->readResponse(), $writers));
        // A worker stays occupied until its client disconnects
        unset($writers, $readers, $request);
        $itemCount = $server->run("$prelude echo count(\$index);");
        self::assertSame((string) (self::WRITER_COUNT * self::BATCH_LENGTH), $itemCount);
        $pdo = new PDO("sqlite:$this->directory/index");
        self::assertSame('ok', $pdo->query('PRAGMA integrity_check')->fetchColumn());
        self::assertFileExists("$this->directory/index-cache/snapshot.safetensors");
    }

    public function testWorkersShareOneCopyAndSeeEachCommit(): void
    {
        $device = cl_get_context_info(cl_get_default_context(), CL_CONTEXT_DEVICES)[0];
        if (!(cl_get_device_info($device, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU)) {
            self::markTestSkipped('Only a CPU device shares memory between processes');
        }
        [$itemCount, $workerCount] = [20000, 3];
        $index = new VectorIndex("$this->directory/index", 384, Metric::DotProduct);
        $index->upsert(range(1, $itemCount), DeviceArray::normal([$itemCount, 384], 'float', seed: 1));
        $server = $this->startServer($workerCount);

        foreach ([1, 2] as $round) {
            $index->upsert([$round], [array_fill(0, 384, $round)]);
            // Each request waits for the others, so that every worker gets one
            $code = $this->createPrelude(384) . "\$round = $round; \$workerCount = $workerCount;" . <<<'PHP'
                $id = $index->search(array_fill(0, 384, 1), 1)[0]->id;
                file_put_contents("$directory/barrier-$round", '.', FILE_APPEND);
                while (strlen(file_get_contents("$directory/barrier-$round")) < $workerCount) {
                    usleep(1000);
                }
                $statistics = OpenCL\DeviceArray::getStatistics();
                $mappings = file_get_contents('/proc/self/smaps');
                preg_match_all('/clarrays.*?^Rss: +(\d+).*?^Anonymous: +(\d+)/ms', $mappings, $sizes);
                $usedBytes = $statistics['allocated_bytes'] - $statistics['idle_bytes'];
                $privateBytes = $usedBytes + 1024 * array_sum($sizes[2]);
                echo json_encode([$id, $privateBytes, 1024 * array_sum($sizes[1])]);
                PHP;
            foreach (array_map(fn () => $server->send($code), range(1, $workerCount)) as $request) {
                $response = $request->readResponse();
                [$id, $privateBytes, $mappedBytes] = json_decode($response) ?? self::fail($response);
                self::assertSame("$round", $id);
                self::assertGreaterThan(384 * $itemCount, $mappedBytes);
                self::assertLessThan(0.3 / 8 * $mappedBytes, $privateBytes);
            }
            unset($request);
        }
    }

    public function testWorkersCreateOneIndexConcurrently(): void
    {
        $server = $this->startServer(workerCount: 4);
        $code = $this->createPrelude(1) . '$index->upsert([uniqid(getmypid())], [[1]]);';
        $requests = array_map(fn () => $server->send($code), range(1, 4));
        self::assertSame(['', '', '', ''], array_map(fn ($request) => $request->readResponse(), $requests));
        self::assertCount(4, new VectorIndex("$this->directory/index", 1, Metric::DotProduct));
    }

    public function testKeepsTheModelAcrossRequests(): void
    {
        $server = $this->startServer();
        $code = $this->createPrelude(48) . '$path = ' . var_export(self::getModelPath(), true) . ';' . <<<'PHP'
            $encoder = OpenCL\Search\TextEncoder::fromDirectory($path);
            $hasLoaded = class_exists(OpenCL\Search\Encoder\BertLoader::class, false);
            echo json_encode([$hasLoaded, $encoder->encode(['café'])]);
            PHP;
        $expected = self::loadEncoder()->encode(['café'])->toArray();
        self::assertEqualsWithDelta([true, $expected], json_decode($server->run($code)), 1e-6);
        self::assertEqualsWithDelta([false, $expected], json_decode($server->run($code)), 1e-6);
    }

    private function createPrelude(int $dimensions): string
    {
        return sprintf(
            'require %s; $directory = %s;
            $index = new OpenCL\Search\VectorIndex("$directory/index", %d, OpenCL\Search\Metric::DotProduct);',
            var_export(self::getAutoloadPath(), true),
            var_export($this->directory, true),
            $dimensions,
        );
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Bench;

use FilesystemIterator;
use RecursiveDirectoryIterator;
use RecursiveIteratorIterator;

/** Measures workloads and compares their results. An implementation that fails loses only its time in that row. */
final class WorkloadRunner
{
    private const ROUND_COUNT = 7;
    private const SAMPLE_SECONDS = 0.025;
    private const TIME_BUDGET_SECONDS = 1.5;
    private const WARM_START_COUNT = 5;

    /** @var array<string, Worker> by implementation and process index */
    private array $workers = [];

    public int $failureCount = 0;

    /**
     * @param non-empty-list<Implementation> $implementations with the extension at index 0
     * @param int $processCount the workers for each implementation, among which the rows are distributed
     */
    public function __construct(
        private readonly Launcher $launcher,
        private readonly array $implementations,
        private readonly int $processCount,
    ) {
    }

    /**
     * Runs each workload once in all workers concurrently, so that measure() finds it compiled.
     * @param list<Workload> $workloads
     */
    public function compileConcurrently(array $workloads): void
    {
        foreach ($workloads as $index => $workload) {
            foreach ($workload->isStartup ? [] : $this->implementations as $implementation) {
                $this->getWorker($implementation, $index)->enqueueWarmUp($workload->job, $workload->seed);
            }
        }
        $isRunning = static fn (Worker $worker): bool => $worker->waitForWarmUps();
        $this->workers = array_filter($this->workers, $isRunning);
    }

    public function getWorker(Implementation $implementation, int $rowIndex): Worker
    {
        return $this->workers[$this->getWorkerKey($implementation, $rowIndex)]
            ??= $this->launcher->startWorkloadWorker($implementation);
    }

    /** @return array<string, ?float> median seconds by implementation; null for a failure or a different result */
    public function measure(Workload $workload, int $rowIndex): array
    {
        $failures = [];
        while (!isset($times, $samples)) {
            $remaining = array_filter($this->implementations, static fn ($i) => !array_key_exists($i->name, $failures));
            try {
                $workers = array_map(fn (Implementation $i): Worker => $this->getWorker($i, $rowIndex), $remaining);
                [$times, $samples] = $this->measureWorkers($workload, $workers);
            } catch (WorkerException $error) {
                $this->reportFailure($workload, $error->getMessage());
                $failures[$error->implementation->name] = null;
                // The next row starts a new process, since a device error can be permanent
                unset($this->workers[$this->getWorkerKey($error->implementation, $rowIndex)]);
            }
        }
        return $failures + $this->findMismatches($workload, $samples) + $times;
    }

    /**
     * Omits the peers, whose time would be dominated by generating the inputs on the host.
     * @return array{array<string, ?float>, array<string, ?float>} as measure(), with empty and with warm caches
     */
    public function measureStartup(Workload $workload): array
    {
        $coldTimes = $warmTimes = $samples = [];
        foreach (array_filter($this->implementations, static fn ($i): bool => $i->isExtension()) as $implementation) {
            $name = $implementation->name;
            mkdir($cacheDirectory = sys_get_temp_dir() . uniqid('/opencl-bench-', true), 0o700);
            try {
                for ($times = [], $i = 0; $i <= self::WARM_START_COUNT; $i++) {
                    [$times[], $samples["$name, start $i"]]
                        = $this->runInNewProcess($workload, $implementation, $cacheDirectory);
                }
                [$coldTimes[$name], $warmTimes[$name]] = [$times[0], Row::computeMedian(array_slice($times, 1))];
            } catch (WorkerException $error) {
                $this->reportFailure($workload, $error->getMessage());
                $coldTimes[$name] = $warmTimes[$name] = null;
            } finally {
                self::removeDirectory($cacheDirectory);
            }
        }
        $failures = $this->findMismatches($workload, $samples) === [] ? [] : [Implementation::Extension->name => null];
        return [$failures + $coldTimes, $failures + $warmTimes];
    }

    private function getWorkerKey(Implementation $implementation, int $rowIndex): string
    {
        return "$implementation->name " . $rowIndex % $this->processCount;
    }

    /**
     * @param array<Worker> $workers
     * @return array{array<string, float>, array<string, list<string>>} the median seconds and the result samples
     */
    private function measureWorkers(Workload $workload, array $workers): array
    {
        $participants = [];
        foreach ($workers as $worker) {
            $worker->prepare($workload->job, $workload->seed);
            $participants[$worker->implementation->name] = [$worker, $workload->job];
            if ($workload->baseline !== null && $worker->implementation === Implementation::Extension) {
                [, $job, $length] = $workload->baseline;
                $worker->prepare($job, $length);
                $participants[Implementation::Baseline->name] = [$worker, $job];
            }
        }
        $needsPause = $this->launcher->extension->isOnCpu && count($workers) > 1;
        $sampler = new Sampler(self::ROUND_COUNT, self::SAMPLE_SECONDS, self::TIME_BUDGET_SECONDS, $needsPause);
        $times = $sampler->measureMedians($participants);
        $samples = [];
        foreach ($participants as $name => [$worker, $job]) {
            $samples[$name] = $worker->check($job)['values'] ?? [];
        }
        return [$times, array_diff_key($samples, [Implementation::Baseline->name => null])];
    }

    /** @return array{float, list<string>} the seconds from process start to the first result, and its sample */
    private function runInNewProcess(Workload $workload, Implementation $implementation, string $cacheDirectory): array
    {
        $start = hrtime(true);
        // The other job files build a kernel when they load
        $worker = $this->launcher->startPhpWorker($implementation, 'jobs/workloads', $cacheDirectory);
        $worker->prepare($workload->job, $workload->seed);
        $worker->run($workload->job, 1);

        return [(hrtime(true) - $start) / 1e9, $worker->check($workload->job)['values'] ?? []];
    }

    /**
     * @param array<string, list<string>> $samples by name
     * @return array<string, null> the names of the samples that differ from the first
     */
    private function findMismatches(Workload $workload, array $samples): array
    {
        $mismatches = [];
        $firstName = array_key_first($samples);
        foreach ($samples as $name => $sample) {
            if (!$workload->areSamplesClose($samples[$firstName], $sample)) {
                $details = json_encode([$samples[$firstName], $sample]);
                $this->reportFailure($workload, "the results of $firstName and $name differ: $details");
                $mismatches[$name] = null;
            }
        }
        return $mismatches;
    }

    private function reportFailure(Workload $workload, string $message): void
    {
        fwrite(STDERR, "$workload->label: $message\n");
        $this->failureCount++;
    }

    private static function removeDirectory(string $directory): void
    {
        $entries = new RecursiveDirectoryIterator($directory, FilesystemIterator::SKIP_DOTS);
        foreach (new RecursiveIteratorIterator($entries, RecursiveIteratorIterator::CHILD_FIRST) as $path => $entry) {
            $entry->isDir() ? rmdir($path) : unlink($path);
        }
        rmdir($directory);
    }
}

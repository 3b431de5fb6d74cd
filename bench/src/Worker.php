<?php

declare(strict_types=1);

namespace OpenCL\Bench;

use RuntimeException;

/** A process that runs one implementation's jobs on request. bench/README.md has the protocol. */
final class Worker
{
    public readonly string $device;
    public readonly string $driver;
    public readonly bool $isOnCpu;
    public readonly string $versions;

    /** @var resource referenced because freeing it closes the pipes */
    private $process;

    /** @var array<int, resource> */
    private array $pipes = [];

    private int $pendingReplyCount = 0;

    /**
     * @param list<string> $command
     * @param array<string, string>|null $environment null to inherit this process's
     */
    public function __construct(
        public readonly Implementation $implementation,
        array $command,
        ?array $environment = null,
    ) {
        $this->process = proc_open($command, [['pipe', 'r'], ['pipe', 'w']], $this->pipes, null, $environment)
            ?: throw new RuntimeException("cannot start $command[0]");
        $greeting = $this->receiveReply('start', '/\t.*\t.*\t/');
        [$this->device, $this->driver, $deviceType, $this->versions] = explode("\t", $greeting);
        $this->isOnCpu = $deviceType === 'cpu';
    }

    /** Waits for the process, so that none outlives the run. */
    public function __destruct()
    {
        proc_close($this->process);
    }

    /** Returns false if the implementation does not support $job. */
    public function prepare(string $job, int $length): bool
    {
        return $this->sendRequest("prepare $job $length", '/^(ok|absent)$/') === 'ok';
    }

    /** Returns the seconds that one repeat took. */
    public function run(string $job, int $repeatCount): float
    {
        return (int) $this->sendRequest("run $job $repeatCount", '/^\d+$/') / 1e9 / $repeatCount;
    }

    /**
     * Throws if the result of $job is incorrect. A job without its own check returns a sample for the caller to verify.
     * @return array{values?: list<string>, tolerance?: float, bytes?: int}
     */
    public function check(string $job): array
    {
        return json_decode($this->sendRequest("check $job 0", '/^(ok|\{.*\})$/'), true) ?? [];
    }

    /** Requests one run of $job without waiting for it. waitForWarmUps() must precede any other request. */
    public function enqueueWarmUp(string $job, int $length): void
    {
        $this->writeRequests("prepare $job $length", "run $job 1", "check $job 0");
        $this->pendingReplyCount += 3;
    }

    /** Ignores errors, since they recur when the job is measured. Returns false if the process has exited. */
    public function waitForWarmUps(): bool
    {
        for (; $this->pendingReplyCount > 0; $this->pendingReplyCount--) {
            fgets($this->pipes[1]);
        }
        return !$this->hasStopped();
    }

    public function hasStopped(): bool
    {
        return feof($this->pipes[1]);
    }

    private function sendRequest(string $request, string $pattern): string
    {
        $this->writeRequests($request);
        return $this->receiveReply($request, $pattern);
    }

    private function writeRequests(string ...$requests): void
    {
        // The write fails if the process has exited, which receiveReply() reports
        @fwrite($this->pipes[0], implode("\n", $requests) . "\n");
    }

    private function receiveReply(string $request, string $pattern): string
    {
        $reply = rtrim(fgets($this->pipes[1]) ?: 'the worker process exited', "\n");
        if (!preg_match($pattern, $reply)) {
            throw new WorkerException($this->implementation, $request, $reply);
        }
        return $reply;
    }
}

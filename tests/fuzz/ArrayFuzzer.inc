<?php

namespace OpenCL\Tests\Fuzz;

use OpenCL\DeviceArray;
use OpenCL\OpenCLException;

/**
 * Calls the operations on device arrays in random order, on the fault ICD. It checks that no generated kernel fails to
 * compile, that the driver rejects no call, that a repeated call has the same result or reports an injected fault, and
 * that an array changes only when it is written.
 *
 * Compiling would take nearly all of the time, so most calls find the compiler unavailable. Those that need only
 * kernels of earlier calls run normally, and the others fail after generating their source.
 *
 * It reads the environment variables of Fuzzer, and:
 *   OPENCL_RANDOM_COMPILES  the number of calls in 10,000 that may compile
 *   OPENCL_RANDOM_FOCUS     a regular expression; half of the calls are of the operations whose names match
 */
final class ArrayFuzzer
{
    private const CALLS_PER_ITERATION = 100;

    private const WRITES = '/::(offsetSet|append)$/';

    /** The operations that always throw */
    private const UNSUPPORTED = '/offsetUnset| (serialize|compare)$/';

    /** The operations whose result depends on more than their arguments */
    private const UNREPEATABLE = '/::(uniform|normal|integers|permutation|persistent|forget|getStatistics)$| dump$/';

    /** The codes of a missing compiler and of an array that is too large */
    private const EXPECTED_CODES = [
        CL_COMPILER_NOT_AVAILABLE, CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_INVALID_BUFFER_SIZE,
    ];

    /** @var list<Operation> */
    private readonly array $operations;

    /** @var array<string, array{calls: int, succeeded: int, read: int, uncached: int}> by the name of the operation */
    private array $counts = [];

    private readonly int $trace_level;
    private readonly array $queues;
    private readonly string $directory;
    private RandomSource $rng;
    private ArrayPool $pool;
    private array $faults = [];
    private string $description = '';

    public function __construct()
    {
        $this->operations = array_values(array_filter(Operation::getAll(), fn ($each) => $each->usesDeviceArrays()));
        $this->trace_level = (int) getenv('OPENCL_RANDOM_TRACE');
        $this->queues = [cl_get_default_queue(), cl_create_command_queue(cl_get_default_context())];
        mkdir($this->directory = sys_get_temp_dir() . '/opencl-fuzz-' . getmypid());
        foreach ($this->operations as $operation) {
            $this->counts[$operation->name] = ['calls' => 0, 'succeeded' => 0, 'read' => 0, 'uncached' => 0];
        }
    }

    public function run(int $seed, int $call_count, int $compile_rate): void
    {
        $seed = (int) (getenv('OPENCL_RANDOM_SEED') ?: $seed);
        $call_count = (int) (getenv('OPENCL_RANDOM_CALLS') ?: $call_count);
        $compile_rate = (int) (getenv('OPENCL_RANDOM_COMPILES') ?: $compile_rate);
        $pattern = '/' . getenv('OPENCL_RANDOM_FOCUS') . '/';
        $focus = array_filter($this->operations, fn ($operation) => preg_match($pattern, $operation->name))
            ?: throw new \ValueError("No operation matches OPENCL_RANDOM_FOCUS, $pattern");

        // Ignores deprecations for coerced arguments
        error_reporting(E_ALL & ~E_DEPRECATED);
        try {
            $this->writeInputFiles();
            while ($this->getTotal('calls') < $call_count) {
                $this->runIteration($seed++, $focus, $compile_rate);
            }
            for ($count = 0; $count < 20 && $untested = $this->listUntestedOperations(); $count++) {
                $this->runIteration($seed++, $untested, $compile_rate);
            }
        } catch (\Throwable $error) {
            throw new \LogicException("In $this->description", previous: $error);
        } finally {
            array_map('unlink', glob("$this->directory/*"));
            rmdir($this->directory);
        }
        $this->reportTotals();
    }

    private function writeInputFiles(): void
    {
        $array = DeviceArray::from([[1, 2, 3], [4, 5, 6]], 'float');
        $array->toNpy("$this->directory/npy");
        DeviceArray::toSafetensors("$this->directory/safetensors", ['x' => $array]);
        $archive = new \ZipArchive();
        $archive->open("$this->directory/npz", \ZipArchive::CREATE);
        $archive->addFile("$this->directory/npy", 'x.npy');
        $archive->close();
    }

    private function runIteration(int $seed, array $focus, int $compile_rate): void
    {
        $this->rng = new RandomSource($seed);
        $this->pool = new ArrayPool($this->rng);
        $arrays = new ArrayGenerator($this->rng, $this->pool);
        for ($index = 0; $index < self::CALLS_PER_ITERATION; $index++) {
            $operation = $this->rng->pickOne(...$this->rng->getBool(50) ? $focus : $this->operations);
            $generator = new ArrayArgumentGenerator($this->rng, $arrays, $operation, $this->queues, $this->directory);
            $arguments = $generator->generateArguments();
            $arguments = $this->rng->getBool(15) ? $generator->mutateArguments($arguments) : $arguments;
            $this->description = "call $index of seed $seed, $operation->name " . format_value($arguments);
            echo $this->trace_level > 1 ? "$this->description\n" : '';

            // An operation whose kernels were all cache misses may compile, so that each one succeeds
            ['succeeded' => $success_count, 'uncached' => $miss_count] = $this->counts[$operation->name];
            $may_compile = $this->rng->getInt(1, 10_000) <= $compile_rate || (!$success_count && $miss_count > 2);
            $this->setFaults(no_compiler: (int) !$may_compile);
            $this->performCall($operation, $arguments);
        }
        $this->description = "the final comparison of seed $seed";
        array_map($this->verifyArray(...), $this->pool->getAll());
    }

    private function performCall(Operation $operation, array $arguments): void
    {
        $counts = &$this->counts[$operation->name];
        $counts['calls']++;
        $is_write = preg_match(self::WRITES, $operation->name);
        if ($error = $this->tryCall(fn () => $operation->call($arguments, true), $result)) {
            $counts['uncached'] += (int) ($error->getCode() === CL_COMPILER_NOT_AVAILABLE);
            $is_write && $this->verifyArray($arguments['this']);
            return;
        }
        $counts['succeeded']++;
        $result = $is_write ? $arguments['this'] : $result;

        // A result that is not read stays lazy, and fuses with later calls
        $is_lazy = $this->rng->getBool(10);
        $is_read = !$is_lazy && !$this->tryCall(fn () => ArrayPool::takeSnapshot($result), $snapshot);
        $counts['read'] += (int) $is_read;
        foreach ($is_read || $is_lazy || $is_write ? (is_array($result) ? $result : [$result]) : [] as $array) {
            if ($array instanceof DeviceArray) {
                $this->pool->addArray($array, $is_read ? ArrayPool::takeSnapshot($array) : null);
            }
        }
        if ($is_read && !$is_write && !preg_match(self::UNREPEATABLE, $operation->name) && $this->rng->getBool(25)) {
            $this->verifyRepeatedCall($operation, $arguments, $snapshot);
        }
    }

    private function verifyRepeatedCall(Operation $operation, array $arguments, string $expected): void
    {
        $offset = $this->rng->pickOne(1, 2, 3, $this->rng->getInt(4, 12), $this->rng->getInt(4, 60));
        $this->description .= ", repeated with a failure of driver call $offset";
        $this->setFaults(no_compiler: 1, call: get_driver_state()['calls'] + $offset);
        $error = $this->tryCall(fn () => ArrayPool::takeSnapshot($operation->call($arguments, true)), $actual);
        $this->setFaults(no_compiler: 1);
        if ($error ? !$error instanceof OpenCLException : $actual !== $expected) {
            throw $error ?? new \LogicException("The result is $actual, expected $expected");
        }
    }

    private function verifyArray(DeviceArray $array): void
    {
        $expected = $this->pool->getSnapshot($array);
        if ($expected === null || $this->tryCall(fn () => ArrayPool::takeSnapshot($array), $actual)) {
            return;
        }
        if ($actual !== $expected) {
            throw new \LogicException(format_value($array) . " changed from $expected to $actual");
        }
    }

    /** Returns null, or the exception that $call throws if it is a valid response to its arguments and the faults. */
    private function tryCall(\Closure $call, mixed &$result): ?\Throwable
    {
        try {
            $result = $call();
            return null;
        } catch (\Throwable $error) {
            echo $this->trace_level > 1 ? '  ' . strtok($error->getMessage(), "\n") . "\n" : '';
            $is_injected = isset($this->faults['call']) && get_driver_state()['calls'] >= $this->faults['call'];
            $is_expected = !$error instanceof OpenCLException || in_array($error->getCode(), self::EXPECTED_CODES);
            return $is_injected || $is_expected ? $error : throw $error;
        }
    }

    private function setFaults(int ...$faults): void
    {
        if ($faults !== $this->faults) {
            set_faults(...$this->faults = $faults);
        }
    }

    private function getTotal(string $counter): int
    {
        return array_sum(array_column($this->counts, $counter));
    }

    /** @return array<Operation> */
    private function listUntestedOperations(): array
    {
        return array_filter(
            $this->operations,
            fn ($each) => $this->counts[$each->name]['succeeded'] === 0 && !preg_match(self::UNSUPPORTED, $each->name),
        );
    }

    private function reportTotals(): void
    {
        foreach ($this->trace_level > 0 ? $this->counts : [] as $name => $counts) {
            vprintf("%-32s%7d calls%7d succeeded%7d read%7d uncached\n", [$name, ...array_values($counts)]);
        }
        foreach ($this->listUntestedOperations() as $operation) {
            echo "$operation->name never succeeded: ArrayArgumentGenerator may need values for its parameters\n";
        }
        vprintf(
            "Made %d calls, of which %d succeeded, and read %d results\n",
            array_map($this->getTotal(...), ['calls', 'succeeded', 'read']),
        );
    }
}

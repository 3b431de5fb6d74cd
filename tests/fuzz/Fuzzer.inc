<?php

namespace OpenCL\Tests\Fuzz;

/**
 * Calls the whole API in random order, and compares memory with a model. Environment variables:
 *   OPENCL_RANDOM_SEED   the first iteration's seed, which each later iteration increments
 *   OPENCL_RANDOM_CALLS  the number of calls
 *   OPENCL_RANDOM_TRACE  1 prints each seed and, at the end, each operation's success count; 2 prints every call too
 */
final class Fuzzer
{
    private const CALLS_PER_ITERATION = 250;

    /** @var array<string, Operation> */
    public readonly array $operations;

    /** @var list<Operation> each operation, repeated by its weight */
    private array $weighted_operations = [];

    /** @var array<string, array{int, int}> the call count and success count of each operation */
    private array $counts;

    /** @var array<int, resource> one kernel for each of two contexts, which keeps its built program alive */
    private array $cached_kernels = [];

    private string $binary;
    private int $trace_level;
    private int $depth = 0;

    /**
     * $injects_faults requires the fault ICD.
     * @param array<string, int> $gl_names the "buffer", "texture" and "renderbuffer" of a current OpenGL context
     */
    public function __construct(
        private readonly bool $injects_faults = false,
        bool $includes_slow = false,
        public readonly array $gl_names = [],
    ) {
        $this->operations = Operation::getAll();
        $this->counts = array_map(fn () => [0, 0], $this->operations);
        $this->trace_level = (int) getenv('OPENCL_RANDOM_TRACE');
        foreach ($this->operations as $operation) {
            $weight = $includes_slow || !$operation->usesDeviceArrays() ? $operation->getWeight() : 0;
            array_push($this->weighted_operations, ...array_fill(0, $weight, $operation));
        }
    }

    public function run(int $seed, int $call_count): void
    {
        $seed = (int) (getenv('OPENCL_RANDOM_SEED') ?: $seed);
        $call_count = (int) (getenv('OPENCL_RANDOM_CALLS') ?: $call_count);
        $byte_count = $comparison_count = 0;

        // Ignores diagnostics for coerced arguments, which the fuzzer often passes and the model coerces again
        set_error_handler(
            fn ($level, $message) => $this->depth > 0 || preg_match('/NAN value|not representable as an int/', $message)
                || throw new \ErrorException($message),
        );
        do {
            echo $this->trace_level > 0 ? "Seed $seed\n" : '';
            $iteration = new FuzzIteration($this, $seed++);
            $iteration->runCalls(self::CALLS_PER_ITERATION);
            $byte_counts = $iteration->verifyMemory();
            $byte_count += array_sum($byte_counts);
            $comparison_count += count($byte_counts);
        } while (array_sum(array_column($this->counts, 0)) < $call_count);

        // The totals depend on the driver and on callback timing, but every toBytes() result must have been compared
        [, $expected_count] = $this->counts['HostArray::toBytes'];
        if ($comparison_count !== $expected_count) {
            throw new \LogicException("Compared $comparison_count results of toBytes(), expected $expected_count");
        }

        // The last iteration is not finished, so that request shutdown has to clean up pending work
        (new FuzzIteration($this, $seed))->runCalls(self::CALLS_PER_ITERATION);
        $this->reportTotals($byte_count);

        // LeakSanitizer would report the model's cycles as leaks
        unset($iteration);
        while (gc_collect_cycles() > 0) {
            continue;
        }
    }

    private function reportTotals(int $byte_count): void
    {
        $call_count = array_sum(array_column($this->counts, 0));
        $success_count = array_sum(array_column($this->counts, 1));
        foreach ($this->trace_level > 0 ? $this->counts : [] as $name => [$attempted, $succeeded]) {
            printf("%-45s%7d of %7d\n", $name, $succeeded, $attempted);
        }
        // Lower ratios mean that the generated arguments no longer match the API, so that little was tested
        if ($success_count < $call_count / 3 || $byte_count < $call_count / 4) {
            throw new \LogicException(
                "Of $call_count calls, $success_count succeeded, and $byte_count bytes were compared",
            );
        }
        echo "Made $call_count calls, of which $success_count succeeded, and compared $byte_count bytes\n";
    }

    public function pickOperation(RandomSource $rng): Operation
    {
        return $this->weighted_operations[$rng->getInt(0, count($this->weighted_operations) - 1)];
    }

    /** Returns an iteration's initial handles, context first. Programs are cached, since builds would dominate. */
    public function getInitialHandles(bool $is_default): array
    {
        $device = get_device();
        if (!isset($this->cached_kernels[$is_default])) {
            $context = $is_default
                ? cl_get_default_context()
                : cl_create_context($device, [CL_GL_CONTEXT_KHR => (bool) $this->gl_names]);
            $program = build_program(KernelModel::getSource(), null, $context);
            $this->cached_kernels[$is_default] = cl_create_kernel($program, 'add');
        }
        ['context' => $context, 'program' => $program] = cl_get_kernel_info($this->cached_kernels[$is_default]);
        $queue = $is_default ? cl_get_default_queue() : cl_create_command_queue($context);
        return [$context, $queue, $program, $device, cl_get_device_info($device, CL_DEVICE_PLATFORM)];
    }

    public function getBinary(): string
    {
        $program = cl_get_kernel_info(current($this->cached_kernels), CL_KERNEL_PROGRAM);
        return $this->binary ??= cl_get_program_info($program, CL_PROGRAM_BINARIES)[0];
    }

    /**
     * @param int $fault the 1-based index of the driver call to fail within this call, or 0
     * @return array{mixed, bool, bool} the result, whether the call threw, and whether the fault was injected
     */
    public function tryCall(string $call, Operation $operation, array $arguments, bool $uses_result, int $fault): array
    {
        $fault = $this->injects_faults && $this->depth === 0 && $fault > 0 ? get_driver_state()['calls'] + $fault : 0;
        if ($this->trace_level > 1) {
            echo "$call: ", format_value($arguments), $fault > 0 ? ", failing call $fault" : '';
        }
        if ($fault > 0) {
            set_faults(call: $fault);
        }
        $this->depth++;
        try {
            $result = $operation->call($arguments, $uses_result);
        } catch (\Error | \RuntimeException $error) {
            $result = null;
        } catch (\Exception $error) {
            $result = stripos($error->getMessage(), 'serializ') !== false ? null : throw $error;
        } finally {
            $this->depth--;
            $this->cancelFault();
        }

        $this->counts[$operation->name][0]++;
        $this->counts[$operation->name][1] += (int) (!isset($error) && $result !== false);
        if ($this->trace_level > 1) {
            echo ' => ', isset($error) ? strtok($error->getMessage(), "\n") : format_value($result), "\n";
        }
        return [$result, isset($error), $fault > 0 && get_driver_state()['calls'] >= $fault];
    }

    /** Cancels a pending fault, so that the fuzzer's own driver calls succeed. */
    public function cancelFault(): void
    {
        if ($this->injects_faults) {
            set_faults(call: 0);
        }
    }
}

<?php

namespace OpenCL\Tests\Fuzz;

use Closure;
use OpenCL\OpenCLException;

/** One fuzzer iteration: a few hundred random calls on a new value pool, then a comparison of memory with the model. */
final class FuzzIteration
{
    private const INITIAL_CALLS = [
        'cl_create_command_queue', 'cl_create_buffer', 'cl_create_buffer', 'cl_create_buffer', 'cl_create_image',
        'HostArray::fromBytes', 'HostArray::fromBytes', 'cl_create_kernel', 'cl_set_kernel_args',
        'cl_create_command_buffer', 'cl_command_nd_range_kernel', 'cl_command_fill_buffer', 'cl_command_copy_buffer',
        'cl_finalize_command_buffer', 'cl_create_command_buffer',
    ];

    private const INITIAL_GL_CALLS = [
        'cl_create_from_gl_buffer', 'cl_create_from_gl_texture', 'cl_create_from_gl_renderbuffer',
    ];

    private const ARRAY_KINDS = [
        'cl_svm_alloc' => 'svm', 'cl_enqueue_map_buffer' => 'mapped', 'cl_enqueue_map_image' => 'mapped',
    ];

    public readonly RandomSource $rng;
    public readonly ValuePool $pool;
    public readonly Model $model;

    /** @var array<int, resource> */
    private array $unresolved_events = [];

    /** @var list<int> the resource IDs of the memory objects that were created from OpenGL objects */
    private array $gl_ids = [];

    /** @var list<string> failures detected in callbacks, which cannot throw to the fuzzer */
    private array $errors = [];

    private int $call_count = 0;
    private bool $is_finishing = false;

    public function __construct(public readonly Fuzzer $fuzzer, private readonly int $seed)
    {
        $this->rng = new RandomSource($seed);
        $this->pool = new ValuePool($this->rng);
        $this->model = new Model();
    }

    public function runCalls(int $min_call_count): void
    {
        // With a time limit, the extension waits by a different code path
        set_time_limit($this->rng->pickOne(0, 1000));
        $handles = $this->fuzzer->getInitialHandles($this->rng->getBool(50));
        $this->pool->context_id = (int) $handles[0];
        $this->pool->addValue($handles);
        unset($handles);
        array_map($this->performRandomCall(...), self::INITIAL_CALLS);
        array_map($this->performRandomCall(...), $this->fuzzer->gl_names ? self::INITIAL_GL_CALLS : []);
        while ($this->call_count < $min_call_count) {
            $this->performRandomCall();
        }
    }

    /**
     * Finishes all commands, reads all memory and compares it with the model.
     * @return list<int> the number of known bytes in each comparison
     */
    public function verifyMemory(): array
    {
        $this->is_finishing = true;
        foreach ($this->unresolved_events as $event) {
            $status = $this->rng->pickOne(0, 0, -1);
            $this->performCall('cl_set_user_event_status', compact('event', 'status'));
        }
        foreach ($this->pool->getAll('queue') as $queue) {
            foreach ($this->pool->getAll('mapped') as $mapped) {
                $this->performCall('cl_enqueue_unmap_mem_object', compact('queue', 'mapped'));
            }
            // The first cl_finish() may throw for a failed command
            $this->performCall('cl_finish', compact('queue'));
            $this->performCall('cl_finish', compact('queue'));
        }
        foreach (['buffer', 'image'] as $kind) {
            foreach (array_filter($this->pool->getAll($kind), 'is_resource') as $memory) {
                $queue = cl_create_command_queue(cl_get_mem_object_info($memory, CL_MEM_CONTEXT));
                $length = $this->model->getRegion($memory)->size;
                $into = $this->performCall('HostArray::__construct', ['length' => $length, 'type' => 'char']);
                $this->performCall("cl_enqueue_read_$kind", [$kind => $memory] + compact('queue', 'into'));
                $this->performCall('HostArray::toBytes', ['this' => $into]);
            }
        }
        foreach ([...$this->pool->getAll('host'), ...$this->pool->getAll('svm')] as $array) {
            $this->performCall('HostArray::toBytes', ['this' => $array]);
        }
        if ($this->errors) {
            throw new \LogicException("In the iteration of seed $this->seed: " . implode("\n", $this->errors));
        }
        return $this->model->timeline->replay();
    }

    private function performRandomCall(?string $name = null): void
    {
        $this->pool->selectContext();
        try {
            if ($name === null && $this->rng->getBool(3)) {
                $this->pool->dropValue($this->rng->pickOne(...$this->pool->getAll()));
                return;
            }
            $operation = $name !== null ? $this->fuzzer->operations[$name] : $this->fuzzer->pickOperation($this->rng);
            $arguments = (new ArgumentGenerator($this, $operation))->generateArguments();
            if ($name === null && $this->rng->getBool(20)) {
                $arguments = (new ArgumentMutator($this))->mutateArguments($arguments);
            }
            if ($this->isAllowed($operation->name, $arguments)) {
                $result = $this->performCall($operation->name, $arguments, true);
                $this->retainResult($operation->name, $arguments, $result);
            }
        } catch (MissingValueException) {
            // Skips the call; a later call creates the missing value
        }
    }

    private function isAllowed(string $name, array $arguments): bool
    {
        return match ($name) {
            'cl_release' => !in_array($arguments['handle'], $this->unresolved_events, true),
            'cl_enqueue_nd_range_kernel', 'cl_command_nd_range_kernel'
                => $this->model->kernels->prepareLaunch($arguments['kernel']),
            // Oclgrind's linker exits when a function is defined twice
            'cl_link_program' => count((array) $arguments['programs']) < 2
                || !str_contains(get_device_info('name'), 'Oclgrind'),
            default => true,
        } && !ArgumentMutator::isCostly($name, $arguments);
    }

    /** Performs a call and records it in the model. Returns null if the call throws. */
    public function performCall(string $name, array $arguments, bool $is_random = false): mixed
    {
        $operation = $this->fuzzer->operations[$name];
        $call = 'Call ' . ++$this->call_count . " of seed $this->seed, $name()";
        $may_fail = (bool) $this->unresolved_events;
        $uses_result = $may_fail || !preg_match('/^cl_enqueue_(?!map)/', $name) || $this->rng->getBool(70);
        $earlier_access_count = $this->model->timeline->getAccessCount();
        $fault = $is_random && $this->rng->getBool(10) ? $this->rng->pickOne(1, 1, 2, 3, $this->rng->getInt(4, 20)) : 0;

        [$result, $threw, $was_injected] = $this->fuzzer->tryCall($call, $operation, $arguments, $uses_result, $fault);
        foreach ($was_injected ? $this->model->getRegions($arguments) : [] as $region) {
            $region->memory->is_opaque = true;
        }
        $arguments = $threw ? $arguments : $operation->normalizeArguments($arguments);
        $this->model->kernels->recordCall($this->model, $name, $arguments, $result, $threw);
        if ($threw) {
            return null;
        }

        $this->model->recordCall($call, $name, $arguments, $result, $may_fail);
        if ($name === 'cl_finish') {
            $this->model->timeline->markQueueFinished((int) $arguments['queue'], $earlier_access_count);
        } elseif ($name === 'cl_create_user_event' && $result !== false) {
            $this->unresolved_events[(int) $result] = $result;
        } elseif ($name === 'cl_set_user_event_status') {
            unset($this->unresolved_events[(int) $arguments['event']]);
        } elseif ($name === 'cl_enqueue_unmap_mem_object' && $this->rng->getBool(70)) {
            $this->pool->dropValue($arguments['mapped']);
        }
        return $result;
    }

    private function retainResult(string $name, array $arguments, mixed $result): void
    {
        // The model does not track a memory handle that an info query returns
        if (preg_match('/^cl_get_(mem_object|image)_info$/', $name) && !is_object($result)) {
            return;
        }
        if (str_starts_with($name, 'cl_get_default_')) {
            $this->pool->context_id = (int) cl_get_default_context();
        }
        $kind = preg_match('/::(subarray|view)$/', $name) ? $this->pool->getKind($arguments['this']) : null;
        if (str_starts_with($name, 'cl_create_from_gl_') && $result !== false) {
            $this->gl_ids[] = (int) $result;
        }
        $this->pool->addValue($result, $kind ?? self::ARRAY_KINDS[$name] ?? 'host');
    }

    public function pickGlObject(): mixed
    {
        $mem_objects = [...$this->pool->getAll('buffer'), ...$this->pool->getAll('image')];
        return $this->rng->pickOne(...array_filter($mem_objects, fn ($mem) => in_array((int) $mem, $this->gl_ids)));
    }

    public function pickUnresolvedEvent(): mixed
    {
        return $this->rng->pickOne(...$this->unresolved_events);
    }

    /** Never releases an unresolved user event, whose status could then not be set. */
    public function releaseHandle(mixed $value): void
    {
        $is_handle = is_resource($value) && str_starts_with(get_resource_type($value), 'cl_');
        if ($is_handle && !$this->is_finishing && !in_array($value, $this->unresolved_events, true)) {
            cl_release($value);
        }
    }

    /** Returns a callback that performs random calls and may throw. It references the iteration weakly. */
    public function createCallback(string $function): Closure
    {
        $run_count = 0;
        $iteration = \WeakReference::create($this);
        return static function (mixed ...$arguments) use ($iteration, $function, &$run_count): void {
            $iteration->get()?->onCallback($function, ++$run_count, $arguments);
        };
    }

    private function onCallback(string $function, int $run_count, array $arguments): void
    {
        $this->fuzzer->cancelFault();
        if ($run_count > 1 && !str_starts_with($function, 'cl_create_context')) {
            $this->errors[] = "a callback of $function() ran twice";
        }
        if ($this->is_finishing) {
            return;
        }
        try {
            $this->rng->generateList(0, 2, $this->performRandomCall(...));
        } catch (\Throwable $error) {
            $this->errors[] = (string) $error;
        }
        match ($this->rng->getInt(1, 10)) {
            1 => $this->releaseHandle($arguments[0] ?? null),
            2 => throw new OpenCLException('from a callback'),
            default => null,
        };
    }
}

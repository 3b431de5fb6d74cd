<?php

namespace OpenCL\Tests\Fuzz;

use OpenCL\DeviceArray;
use OpenCL\HostArray;
use ReflectionParameter;

/** Generates mostly valid arguments for a call, by parameter name or else by parameter type. */
final class ArgumentGenerator
{
    private const LIBRARY = 'int helper(int x) { return x + 1; }';

    private const GL_TEXTURE_2D = 0x0DE1;

    private const RELEASED_KINDS = [
        ['event'], ['buffer', 'image', 'pipe'], ['kernel', 'program', 'sampler'], ['queue', 'context', 'device'],
        ['command_buffer'],
    ];

    private readonly RandomSource $rng;
    private readonly ValuePool $pool;

    /** @var array<string, mixed> the arguments generated so far */
    private array $arguments = [];

    public function __construct(private readonly FuzzIteration $iteration, private readonly Operation $operation)
    {
        [$this->rng, $this->pool] = [$iteration->rng, $iteration->pool];
    }

    public function generateArguments(): array
    {
        if ($this->operation->class !== null) {
            $this->arguments['this'] = $this->pool->pickObject($this->operation->class);
        }
        foreach ($this->operation->parameters as $name => $parameter) {
            $percent = in_array($name, ['errcode', 'callback']) ? 40 : 80;
            if (!$parameter->isOptional() || $parameter->isVariadic() || $this->rng->getBool($percent)) {
                $this->arguments[$name] = $parameter->isPassedByReference() ? null : $this->generateByName($parameter);
            }
        }
        return $this->arguments;
    }

    private function generateByName(ReflectionParameter $parameter): mixed
    {
        [$rng, $pool, $function] = [$this->rng, $this->pool, $this->operation->name];
        $name = preg_replace('/^(src|dst|buffer|host)_/', '', $parameter->name);
        $is_for_user_event = $function === 'cl_set_user_event_status';
        $pick_several = fn (int $min, string ...$kinds)
            => $rng->generateList($min, 3, fn () => $pool->pickOne(...$kinds));

        if (str_contains($function, '_gl_') && ($value = $this->generateGlValue($name)) !== null) {
            return $value;
        }
        return match ($name) {
            'command_buffer' => $this->pickCommandBuffer(),
            'platform', 'device', 'context', 'queue', 'program', 'kernel', 'buffer', 'pipe', 'sampler', 'mapped'
                => $pool->pickOne($name),
            'image' => $parameter->hasType() ? $this->generateByType($parameter) : $pool->pickOne('image'),
            'event' => $is_for_user_event ? $this->iteration->pickUnresolvedEvent() : $pool->pickOne('event'),
            'handle' => $pool->pickOne(...$rng->pickOne(...self::RELEASED_KINDS)),
            'mem_object' => $pool->pickOne('buffer', 'image', 'pipe'),
            'devices' => $rng->getBool(70) ? $pool->pickOne('device') : $pick_several(1, 'device'),
            'events' => $pick_several(0, 'event'),
            'mem_objects' => $pick_several(0, 'buffer', 'image'),
            'svm_arrays' => $rng->getBool(50) ? [$pool->pickOne('svm')] : $pick_several(0, 'svm'),
            'programs' => $rng->getBool(70) ? [$pool->pickOne('program')] : $pick_several(1, 'program'),
            'headers' => $rng->getBool(70) ? [] : ['header.h' => $pool->pickOne('program')],
            'arrays' => $pick_several(1, DeviceArray::class),
            'inputs' => ['a' => $pool->pickOne(DeviceArray::class), 'b' => 2],
            'wait_for' => str_starts_with($function, 'cl_command_')
                ? $rng->generateList(0, 1, fn () => $rng->getInt(1, 2))
                : $this->generateWaitList(),
            'callback' => $this->iteration->createCallback($function),
            'user_data' => $rng->pickOne(null, ...$pool->getAll()),
            'status' => $is_for_user_event
                ? $rng->pickOne(CL_COMPLETE, CL_COMPLETE, -1, -5)
                : $rng->pickOne(0, 0, 1, 2),
            'source' => $rng->pickOne(
                KernelModel::getSource(),
                [self::LIBRARY, KernelModel::getSource()],
                self::LIBRARY,
                'no C',
            ),
            'binaries' => $this->iteration->fuzzer->getBinary(),
            'il' => build_spirv_module(),
            'arg' => $rng->pickOne($index = $rng->getInt(0, 3), array_keys($this->getKernelTypes())[$index] ?? 0),
            'value' => $this->generateValue(),
            'values' => isset($this->arguments['kernel'])
                ? $this->generateKernelValues()
                : $this->generateNumbers(0, 9),
            default => match (true) {
                $name === 'type' && isset($this->arguments['arg']) => $this->getKernelType(),
                method_exists(SizeGenerator::class, $method = 'generate' . str_replace('_', '', ucwords($name, '_')))
                    => (new SizeGenerator($this->iteration, $function, $this->arguments))->$method($parameter),
                method_exists(OptionGenerator::class, $method)
                    => (new OptionGenerator($this->iteration, $function))->$method($parameter),
                default => $this->generateByType($parameter),
            },
        };
    }

    /** Returns null for a parameter that is not specific to OpenGL sharing. */
    private function generateGlValue(string $name): mixed
    {
        return match ($name) {
            'buffer', 'texture', 'renderbuffer' => $this->iteration->fuzzer->gl_names[$name] ?? 1,
            'flags' => $this->rng->pickOne(0, CL_MEM_READ_WRITE, CL_MEM_READ_ONLY),
            'target' => self::GL_TEXTURE_2D,
            'mip_level' => $this->rng->getInt(0, 1),
            'image', 'mem_object' => $this->iteration->pickGlObject(),
            'mem_objects' => $this->rng->generateList(0, 2, $this->iteration->pickGlObject(...)),
            default => null,
        };
    }

    /** Prefers a command buffer in the state that the call requires. */
    private function pickCommandBuffer(): mixed
    {
        $expected_state = $this->operation->name === 'cl_enqueue_command_buffer'
            ? CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR
            : CL_COMMAND_BUFFER_STATE_RECORDING_KHR;
        $attempt_count = 0;
        do {
            $command_buffer = $this->pool->pickOne('command_buffer');
            $state = cl_get_command_buffer_info($command_buffer, CL_COMMAND_BUFFER_STATE_KHR);
        } while ($state !== $expected_state && ++$attempt_count < 4);
        return $command_buffer;
    }

    private function generateByType(ReflectionParameter $parameter): mixed
    {
        $type = $this->rng->pickOne(...explode('|', ltrim((string) $parameter->getType(), '?')));
        return match ($type) {
            'int' => $this->rng->getInt(0, 4),
            'float' => $this->rng->getInt(-8, 8) / 4,
            'bool', 'false' => $this->rng->getBool(40),
            'string' => $this->rng->pickOne('2', '2', 'float'),
            'array', 'iterable', 'Traversable' => $this->rng->generateList(0, 3, fn () => $this->rng->getInt(1, 4)),
            'callable' => $this->iteration->createCallback($this->operation->name),
            'null' => null,
            '', 'mixed' => $this->rng->pickOne(1, 2.5, ...$this->pool->getAll()),
            'GdImage' => function_exists('imagecreatetruecolor') ? imagecreatetruecolor(3, 2) : null,
            default => $this->pool->pickObject($type),
        };
    }

    /** Returns the events of the commands that the call would race with, and sometimes additional events. */
    private function generateWaitList(): array
    {
        $ids = [];
        foreach ($this->iteration->model->getRegions($this->arguments) as $region) {
            array_push($ids, ...array_column(Timeline::getPendingAccesses($region->memory), 'event_id'));
        }
        $list = array_filter($this->pool->getAll('event'), fn ($event) => in_array((int) $event, $ids, true));
        try {
            return match ($this->rng->getInt(1, 8)) {
                1 => [...$list, $this->iteration->pickUnresolvedEvent()],
                2 => [...$list, ...$this->rng->generateList(1, 3, fn () => $this->pool->pickOne('event'))],
                default => $list,
            };
        } catch (MissingValueException) {
            return $list;
        }
    }

    private function generateNumbers(int $min, int $max): array
    {
        return $this->rng->generateList($min, $max, fn () => $this->rng->getInt(0, 99));
    }

    private function generateValue(): mixed
    {
        if (isset($this->arguments['arg'])) {
            return $this->generateKernelValue($this->getKernelType());
        }
        if ($this->operation->name === 'cl_set_kernel_exec_info') {
            return $this->rng->pickOne(true, false, [], [$this->pool->pickOne('svm')]);
        }
        return $this->generateElement($this->arguments['this']->type ?? 'int');
    }

    private function generateElement(string|array $type): mixed
    {
        return match (true) {
            is_array($type) => array_map($this->generateElement(...), $type),
            (bool) preg_match('/\d+$/', $type, $width) => $this->generateNumbers($width[0], $width[0]),
            default => $this->rng->getInt(0, 99),
        };
    }

    private function getKernelTypes(): array
    {
        return KernelModel::getParameters($this->arguments['kernel']);
    }

    private function getKernelType(): string
    {
        $types = $this->getKernelTypes();
        return $types[$this->arguments['arg']] ?? array_values($types)[$this->arguments['arg']] ?? 'int';
    }

    private function generateKernelValues(): array
    {
        $values = array_map($this->generateKernelValue(...), $this->getKernelTypes());
        return $this->rng->getBool(70) ? array_values($values) : array_slice($values, $this->rng->getInt(0, 2));
    }

    private function generateKernelValue(string $type): mixed
    {
        return match (str_ends_with($type, '*') ? 'pointer' : $type) {
            'pointer' => $this->rng->getBool(3) ? null : $this->pool->pickOne('buffer', 'svm', DeviceArray::class),
            'image2d_t' => $this->pool->pickOne('image'),
            'sampler_t' => $this->pool->pickOne('sampler'),
            'struct' => $this->rng->pickOne($bytes = $this->rng->getBytes(8), HostArray::fromBytes($bytes, 'int')),
            'float3' => [1, 2.5, -3],
            default => $this->rng->getInt(1, 255),
        };
    }
}

<?php

namespace OpenCL\Tests\Fuzz;

use ReflectionParameter;

/**
 * Generates flags, properties and types that are mostly valid for a call. ArgumentGenerator finds each public method by
 * parameter name: generateFilterMode() for $filter_mode.
 */
final class OptionGenerator
{
    private const TYPES = [
        'uchar', 'uchar', 'uchar', 'uchar', 'int', 'float', 'half', 'ulong', 'short3', 'uchar4',
        ['tag' => 'char', 'point' => 'float2'],
    ];

    /** The prefix of an info function's constants, where it differs from the function's name */
    private const CONSTANT_PREFIXES = [
        'command_queue' => 'QUEUE', 'mem_object' => 'MEM', 'kernel_work_group' => 'KERNEL',
        'kernel_sub_group' => 'KERNEL', 'event_profiling' => 'PROFILING', 'gl_texture' => 'GL',
        'gl_context' => 'DEVICES_FOR_GL_CONTEXT',
    ];

    private const IMAGE_SHAPES = [
        [], ['height'], ['height'], ['height'], ['array_size'], ['height', 'depth'], ['height', 'array_size'],
    ];

    private readonly RandomSource $rng;

    public function __construct(private readonly FuzzIteration $iteration, private readonly string $function)
    {
        $this->rng = $iteration->rng;
    }

    public function generateName(ReflectionParameter $parameter): int|string
    {
        static $constants = [];

        // The kernel "named" is rare, since resolving its typedefs requires a build
        if ((string) $parameter->getType() === 'string') {
            return $this->rng->getBool(3) ? 'named' : $this->rng->pickOne('add', 'add', 'add', 'values', 'pixels');
        }
        $target = preg_replace('/^cl_[gs]et_|_info$/', '', $this->function);
        $prefix = 'CL_' . (self::CONSTANT_PREFIXES[$target] ?? strtoupper($target)) . '_';
        $constants[$prefix] ??= array_values(array_filter(
            get_defined_constants(true)['opencl'],
            fn ($value, $constant) => str_starts_with($constant, $prefix) && $value >= CL_PLATFORM_PROFILE,
            ARRAY_FILTER_USE_BOTH,
        ));
        return $this->rng->pickOne(...$constants[$prefix]);
    }

    public function generateFlags(): int
    {
        $rng = $this->rng;
        $pick_rare_flag = fn (int ...$flags) => $rng->getBool(15) ? $rng->pickOne(...$flags) : 0;
        $access = $pick_rare_flag(CL_MEM_READ_WRITE, CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY)
            | $pick_rare_flag(0, CL_MEM_HOST_READ_ONLY, CL_MEM_HOST_WRITE_ONLY, CL_MEM_HOST_NO_ACCESS);

        return match (true) {
            $this->matchesName('_map')
                => $rng->pickOne(CL_MAP_READ, $rng->getInt(CL_MAP_WRITE, CL_MAP_WRITE_INVALIDATE_REGION)),
            $this->matchesName('migrate') => $rng->getInt(0, 3),
            $this->matchesName('svm') => CL_MEM_READ_WRITE | $rng->pickOne(0, CL_MEM_SVM_FINE_GRAIN_BUFFER),
            $this->matchesName('create_(buffer|image)')
                => $access | $pick_rare_flag(CL_MEM_USE_HOST_PTR, CL_MEM_ALLOC_HOST_PTR),
            default => $access,
        };
    }

    public function generateProperties(): mixed
    {
        $rng = $this->rng;
        $queue = $rng->pickOne(0, CL_QUEUE_PROFILING_ENABLE, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
        $partitions = [[CL_DEVICE_PARTITION_EQUALLY => 1], [CL_DEVICE_PARTITION_BY_COUNTS => [1]]];

        return match (true) {
            $this->matchesName('queue') => $rng->getBool(60) ? $queue : [CL_QUEUE_PROPERTIES => $rng->getInt(0, 15)],
            $this->matchesName('sub_devices') => $rng->pickOne(...$partitions),
            $this->matchesName('context')
                => $rng->pickOne(null, [CL_CONTEXT_PLATFORM => $this->iteration->pool->pickOne('platform')]),
            $this->matchesName('sampler') => [CL_SAMPLER_FILTER_MODE => CL_FILTER_LINEAR],
            default => [],
        };
    }

    public function generateType(ReflectionParameter $parameter): mixed
    {
        return match (true) {
            $this->matchesName('formats') => $this->rng->getInt(CL_MEM_OBJECT_IMAGE2D, CL_MEM_OBJECT_IMAGE1D_BUFFER),
            $this->matchesName('device_ids|context')
                => $this->rng->pickOne(CL_DEVICE_TYPE_ALL, $this->rng->getInt(1, 7)),
            $this->matchesName('DeviceArray')
                => $this->rng->pickOne('uchar', 'uchar', 'float', 'float', 'long', 'bool'),
            default => $this->rng->pickOne(...self::TYPES),
        };
    }

    public function generateOptions(): ?string
    {
        return $this->rng->pickOne(null, null, '', '-DUNUSED=1', '-cl-std=CL1.2', '-create-library', '-unheard-of');
    }

    public function generateExpression(): string
    {
        return $this->rng->pickOne('a + b', 'a > b ? a : b');
    }

    public function generatePath(): string
    {
        static $file;

        return stream_get_meta_data($file ??= tmpfile())['uri'];
    }

    public function generateAlignment(): int
    {
        return $this->rng->pickOne(0, 16, 128);
    }

    public function generateFormat(): array
    {
        return [
            'order' => $this->rng->getBool(85) ? CL_RGBA : $this->rng->getInt(CL_R, CL_LUMINANCE),
            'data_type' => $this->rng->getBool(75) ? CL_UNORM_INT8 : $this->rng->getInt(CL_SNORM_INT8, CL_FLOAT),
        ];
    }

    public function generateDesc(): array
    {
        $sizes = array_map(fn () => $this->rng->getInt(2, 3), array_flip($this->rng->pickOne(...self::IMAGE_SHAPES)));
        return ['width' => $this->rng->getInt(3, 5)] + match ($this->rng->getInt(1, 12)) {
            1 => ['buffer' => $this->iteration->pool->pickOne('buffer')] + $this->rng->pickOne([], $sizes),
            2 => ['row_pitch' => 48] + $sizes,
            3 => ['row_pitch' => 40, 'slice_pitch' => 160] + $sizes,
            default => $sizes,
        };
    }

    public function generateColor(): array
    {
        return $this->rng->generateList(4, 4, fn () => $this->rng->getInt(0, 1));
    }

    public function generateAddressingMode(): int
    {
        return $this->rng->getInt(CL_ADDRESS_NONE, CL_ADDRESS_MIRRORED_REPEAT);
    }

    public function generateFilterMode(): int
    {
        return $this->rng->pickOne(CL_FILTER_NEAREST, CL_FILTER_LINEAR);
    }

    private function matchesName(string $pattern): bool
    {
        return preg_match("/$pattern/", $this->function);
    }
}

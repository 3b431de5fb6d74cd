<?php

namespace OpenCL\Tests\Fuzz;

use OpenCL\HostArray;

/** Tracks the arguments of the kernels in kernels.cl, to keep their launches within bounds. */
final class KernelModel
{
    public const PARAMETERS = [
        'add' => ['count' => 'uint', 'out' => 'uchar*', 'in' => 'uchar*', 'amount' => 'uchar'],
        'values' => [
            'count' => 'uint', 'wide' => 'float4*', 'fixed' => 'long*', 'scratch' => 'local', 'vector' => 'float3',
            'number' => 'ulong',
        ],
        'named' => ['count' => 'uint', 'wide' => 'float*', 'number' => 'float', 'both' => 'struct'],
        'pixels' => ['count' => 'uint', 'source' => 'image2d_t', 'target' => 'image2d_t', 'sampler' => 'sampler_t'],
    ];

    /** @var array<int, array<string, Region|int|null>> by resource ID; null for an unusable value */
    private array $arguments = [];

    public static function getSource(): string
    {
        static $source;

        return $source ??= file_get_contents(__DIR__ . '/kernels.cl');
    }

    /** @return array<string, string> the parameter types by name; empty for a kernel that is not in kernels.cl */
    public static function getParameters(mixed $kernel): array
    {
        $is_kernel = is_resource($kernel) && get_resource_type($kernel) === 'cl_kernel';
        return $is_kernel ? self::PARAMETERS[cl_get_kernel_info($kernel, CL_KERNEL_FUNCTION_NAME)] ?? [] : [];
    }

    /** Records the arguments that a call set. A call that threw may have set only some, so all become unusable. */
    public function recordCall(Model $model, string $name, array $args, mixed $result, bool $threw): void
    {
        $names = array_keys(self::getParameters($args['kernel'] ?? null));
        if ($name === 'cl_clone_kernel' && is_resource($result)) {
            $this->arguments[(int) $result] = $this->arguments[(int) $args['kernel']] ?? [];
        } elseif (str_starts_with($name, 'cl_set_kernel_arg') && $names) {
            $is_trackable = !$threw
                && (!isset($args['arg']) || is_int($args['arg']) || in_array($args['arg'], $names, true));
            $values = match (true) {
                !$is_trackable => array_fill_keys($names, null),
                isset($args['arg']) => [$args['arg'] => $args['value'] ?? $args['svm'] ?? null],
                default => (array) $args['values'],
            };
            foreach ($values as $key => $value) {
                $key = $names[$key] ?? $key;
                $this->arguments[(int) $args['kernel']][$key] = self::resolveArgument($model, $key, $value);
            }
        }
    }

    private static function resolveArgument(Model $model, string $name, mixed $value): Region|int|null
    {
        if (is_resource($value) && $model->isTracked($value)) {
            $forbidden_flag = $name === 'out' ? CL_MEM_READ_ONLY : CL_MEM_WRITE_ONLY;
            return cl_get_mem_object_info($value, CL_MEM_FLAGS) & $forbidden_flag ? null : $model->getRegion($value);
        }
        return $value instanceof HostArray ? $model->getRegion($value) : (is_scalar($value) ? (int) $value : null);
    }

    /** @return list<Region> */
    public function getRegions(mixed $kernel): array
    {
        $arguments = $this->arguments[(int) $kernel] ?? [];
        return array_values(array_filter($arguments, fn ($argument) => $argument instanceof Region));
    }

    private function getSafeCount(mixed $kernel): int
    {
        ['out' => $out, 'in' => $in, 'amount' => $amount] =
            ($this->arguments[(int) $kernel] ?? []) + ['out' => null, 'in' => null, 'amount' => null];
        $is_usable = $out instanceof Region && $in instanceof Region && is_int($amount)
            && ($out->memory !== $in->memory || $out->row_offsets === $in->row_offsets);
        return $is_usable ? min($out->size, $in->size) : 0;
    }

    /** Sets `count`, and returns whether $kernel is safe to launch. A non-kernel is safe, since its launch throws. */
    public function prepareLaunch(mixed $kernel): bool
    {
        if (self::getParameters($kernel)) {
            cl_set_kernel_arg($kernel, 0, $this->getSafeCount($kernel), 'uint');
            return true;
        }
        return !is_resource($kernel) || get_resource_type($kernel) !== 'cl_kernel';
    }

    public function modelLaunch(mixed $kernel, array $global_size): ?MemoryAccess
    {
        $count = in_array(0, array_map('intval', $global_size), true) ? 0 : $this->getSafeCount($kernel);
        if ($count === 0) {
            return null;
        }
        ['out' => $out, 'in' => $in, 'amount' => $amount] = $this->arguments[(int) $kernel];
        $alphabet = implode(array_map('chr', range(0, 255)));
        $add = fn (string $bytes) => strtr($bytes, $alphabet, substr($alphabet . $alphabet, $amount, 256));
        return new MemoryAccess($in->slice(0, $count), $out->slice(0, $count), $add);
    }
}

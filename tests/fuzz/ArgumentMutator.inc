<?php

namespace OpenCL\Tests\Fuzz;

use OpenCL\HostArray;

/** Replaces one argument of a call with a stale, foreign, wrongly typed or extreme value. */
final class ArgumentMutator
{
    public const NUMBERS = [
        -1, 0, 1, 3, -128, 255, 256, 4097, (1 << 31) - 1, 1 << 31, -1 << 31, (1 << 32) - 1, 1 << 32, (1 << 32) + 4,
        1 << 61, 1 << 62, PHP_INT_MAX, PHP_INT_MAX - 15, PHP_INT_MIN,
    ];

    public const OTHER_VALUES = [
        null, true, false, 0.5, 2.0, -0.0, 1e30, INF, NAN, '', '3', ' 3', 'abc', "a\0b", "\xFF\xFE", '%s%n', 'int',
        'float16', 'local', 'struct', 'int*', '-I', [], [[]], [null], ['key' => 1], [0, 0, 0], [1, 1, 1, 1],
        [-1], [PHP_INT_MAX, PHP_INT_MAX, PHP_INT_MAX], [1 << 32, 1 << 32], ['x' => ['y' => 'int']],
    ];

    private readonly RandomSource $rng;
    private readonly ValuePool $pool;

    public function __construct(private readonly FuzzIteration $iteration)
    {
        [$this->rng, $this->pool] = [$iteration->rng, $iteration->pool];
    }

    public function mutateArguments(array $arguments): array
    {
        $name = $this->rng->pickOne(...array_diff(array_keys($arguments), ['this', 'path']));
        $release_target = $this->rng->pickOne(...array_values($arguments));
        // A mutated binary that the driver still accepts would run corrupt native code
        $is_code = $name === 'binaries' || $name === 'il';
        $arguments[$name] = $is_code
            ? $this->generateAnyValue()
            : $this->mutateValue($arguments[$name], $release_target);
        return $arguments;
    }

    /** May return a ReentrantValue that releases $release_target during the call. */
    private function mutateValue(mixed $value, mixed $release_target): mixed
    {
        $rng = $this->rng;
        $iteration = \WeakReference::create($this->iteration);
        $create_reentrant = fn () => new ReentrantValue(
            (string) $value,
            static fn () => $iteration->get()?->releaseHandle($release_target),
        );

        return match (true) {
            $rng->getBool(30) => $this->generateAnyValue(),
            is_array($value) && $value
                => $this->mutateElement($value, $rng->pickOne(...array_keys($value)), $release_target),
            is_int($value) && $rng->getBool(50) => $rng->pickOne(...self::NUMBERS),
            is_int($value) => $rng->pickOne($value ^ (1 << $rng->getInt(0, 9)), $value - 1, $value + 1, "$value"),
            is_string($value) => $rng->getBool(40) ? $create_reentrant() : $rng->pickOne(substr($value, 1), "$value\0"),
            $value === null => $create_reentrant(),
            is_resource($value) && $rng->getBool(40) => $this->pool->pickReleasedHandle(),
            // A value of the same kind from any context
            is_resource($value) || is_object($value)
                => $rng->pickOne(...$this->pool->getAll($this->pool->getKind($value))),
            default => $this->generateAnyValue(),
        };
    }

    private function mutateElement(array $list, int|string $key, mixed $release_target): array
    {
        $element = $list[$key];

        return match ($this->rng->getInt(1, 6)) {
            1 => array_diff_key($list, [$key => 0]),
            2 => [...$list, $element],
            3 => array_replace($list, [$key => &$element]),
            default => array_replace($list, [$key => $this->mutateValue($element, $release_target)]),
        };
    }

    private function generateAnyValue(): mixed
    {
        $objects = [new \stdClass(), new HostArray(0, 'int'), (static fn () => yield 1)(), static fn () => null];

        return match ($this->rng->getInt(1, 10)) {
            1, 2 => $this->rng->pickOne(...self::NUMBERS),
            3, 4, 5 => $this->rng->pickOne(...$this->pool->getAll()),
            6 => $this->rng->pickOne(fopen('php://memory', 'r'), ...$objects),
            default => $this->rng->pickOne(...self::OTHER_VALUES),
        };
    }

    /** Returns true if the call could succeed but use excessive time or memory. */
    public static function isCostly(string $function, array $arguments): bool
    {
        $is_between = function (int $min, int|float $max, string ...$names) use ($arguments): bool {
            $factors = array_merge(...array_map(fn ($name) => array_values((array) ($arguments[$name] ?? 1)), $names));
            $amount = array_product(array_map('floatval', array_filter($factors, 'is_numeric')));
            return $amount > $min && $amount <= $max;
        };

        return match (1) {
            // Exceeding memory_limit is a fatal error
            preg_match('/::__construct/', $function) => $is_between(1 << 16, INF, 'length'),
            preg_match('/create_(buffer|pipe)|alloc|pinned/', $function)
                => $is_between(1 << 20, 1 << 40, 'size', 'length', 'max_packets'),
            preg_match('/::arange/', $function)
                => $is_between(1 << 24, INF, 'start', 'start') || $is_between(1 << 24, INF, 'stop', 'stop'),
            default => $is_between(1 << 16, PHP_INT_MAX, 'global_size', 'shape', 'count', 'minLength'),
        };
    }
}

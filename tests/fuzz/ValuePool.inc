<?php

namespace OpenCL\Tests\Fuzz;

use OpenCL\HostArray;

/** The handles and objects that an iteration references, by kind. Each is tagged with the ID of its context. */
final class ValuePool
{
    private const MAX_VALUES_PER_KIND = 6;

    /** The resource ID of the context that pickOne() selects from */
    public int $context_id = 0;

    /** @var array<string, array<string, array{mixed, int}>> */
    private array $kinds = [];

    /** @var list<resource> */
    private array $released = [];

    public function __construct(private readonly RandomSource $rng)
    {
    }

    public static function getKey(mixed $value): string
    {
        return is_object($value) ? 'object ' . spl_object_id($value) : 'resource ' . get_resource_id($value);
    }

    /** Adds the handles and objects in $value. $array_kind is the kind of a HostArray, which cannot be queried. */
    public function addValue(mixed $value, string $array_kind = 'host'): void
    {
        if (is_array($value)) {
            array_walk($value, fn ($element) => $this->addValue($element, $array_kind));
        } elseif (array_product($value->shape ?? []) > 4096) {
            // Skips a large array, which broadcasting would enlarge further
            return;
        } elseif ((is_resource($value) || is_object($value)) && $this->getKind($value) === null) {
            $kind = $value instanceof HostArray ? $array_kind : self::classifyValue($value);
            if (count($this->kinds[$kind] ?? []) >= self::MAX_VALUES_PER_KIND) {
                unset($this->kinds[$kind][$this->rng->pickOne(...array_keys($this->kinds[$kind]))]);
            }
            $owner_id = $kind === 'context' ? (int) $value : $this->context_id;
            $this->kinds[$kind][self::getKey($value)] = [$value, $owner_id];
        }
    }

    private static function classifyValue(mixed $value): string
    {
        $type = is_object($value)
            ? $value::class
            : preg_replace('/^cl_(command_(?=queue))?/', '', get_resource_type($value));
        return $type !== 'mem' ? $type : match (cl_get_mem_object_info($value, CL_MEM_TYPE)) {
            CL_MEM_OBJECT_BUFFER => 'buffer',
            CL_MEM_OBJECT_IMAGE1D_BUFFER + 1 => 'pipe',
            default => 'image',
        };
    }

    public function getKind(mixed $value): ?string
    {
        return key(array_filter($this->kinds, fn ($members) => isset($members[self::getKey($value)])));
    }

    /** Moves released handles to $released, and selects the context of the next call, usually that of a queue. */
    public function selectContext(): void
    {
        foreach ($this->kinds as $kind => $members) {
            foreach ($members as $id => [$value]) {
                if (!is_object($value) && !is_resource($value)) {
                    $this->released[] = $value;
                    unset($this->kinds[$kind][$id]);
                }
            }
        }
        $context_ids = array_column($this->kinds['queue'] ?? [], 1);
        $context_ids = $context_ids && $this->rng->getBool(95)
            ? $context_ids
            : array_column($this->kinds['context'] ?? [], 1);
        $this->context_id = $context_ids ? $this->rng->pickOne(...$context_ids) : 0;
    }

    /** Returns a value of one of $kinds from the selected context. */
    public function pickOne(string ...$kinds): mixed
    {
        $choices = [];
        foreach ($kinds as $kind) {
            foreach ($this->kinds[$kind] ?? [] as [$value, $owner_id]) {
                $is_shared = in_array($kind, ['platform', 'device', 'host']);
                if (($owner_id === $this->context_id || $is_shared) && (is_object($value) || is_resource($value))) {
                    $choices[] = $value;
                }
            }
        }
        return $this->rng->pickOne(...$choices);
    }

    public function pickObject(string $class): object
    {
        return $class === HostArray::class ? $this->pickOne('host', 'host', 'svm', 'mapped') : $this->pickOne($class);
    }

    /** Returns the values of $kind, or of every kind, from all contexts. */
    public function getAll(?string $kind = null): array
    {
        $members = $kind === null ? array_merge(...array_values($this->kinds)) : $this->kinds[$kind] ?? [];
        return array_column($members, 0);
    }

    public function pickReleasedHandle(): mixed
    {
        return $this->rng->pickOne(...$this->released);
    }

    /** Removes $value, and sometimes leaves it in a cycle that only the garbage collector frees. */
    public function dropValue(mixed $value): void
    {
        unset($this->kinds[$this->getKind($value) ?? ''][self::getKey($value)]);
        if ($this->rng->getBool(30)) {
            $cycle = new \stdClass();
            $cycle->members = [$cycle, $value];
        } elseif ($this->rng->getBool(10)) {
            gc_collect_cycles();
        }
    }
}

<?php

namespace OpenCL\Tests\Arrays;

use DomainException;
use Random\Engine\Mt19937;
use Random\Randomizer;

require_once __DIR__ . '/reductions.inc';

// A random expression graph. Each node has a reference value and a closure that builds the node on the device.
final class RandomExpression
{
    private const SIZES = [1, 2, 2, 3, 3, 4, 5, 7, 8, 15, 16, 17, 31, 33, 64, 67, 130, 259];
    private const FLOATS = [0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 1.5, 0.1, 255.5, 70000.0, -3e9, 1e19, INF, -INF, NAN];
    private const INTEGERS = [0, 0, 1, 1, 2, 3, -1, -2, 7, 8, 31, 32, 63, 64, 127, 128, 255, -128, 300, 70000];
    private const UNARY_METHODS = [
        'not', 'abs', 'sign', 'ceil', 'floor', 'rint', 'round', 'trunc', 'sqrt', ...ReferenceArray::PREDICATES,
    ];
    private const BINARY_METHODS = [
        'add', 'add', 'sub', 'sub', 'mul', 'mul', 'div', 'pow', 'mod', 'and', 'or', 'xor', 'shl', 'shr', 'minimum',
        'maximum',
    ];

    public array $references = [];
    private array $builders = [];
    private array $descriptions = [];
    private array $shape = [];
    private array $types;
    private Randomizer $random;

    // `$is_inexact` also allows functions whose results PHP cannot reproduce bit for bit
    public function __construct(public int $seed, int $node_count, private bool $is_inexact = false)
    {
        $this->random = new Randomizer(new Mt19937($seed));
        $this->types = array_values(array_diff(array_keys(BITS), has_double() ? [] : ['double']));
        for ($rank = $this->pickOne([0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 5]); count($this->shape) < $rank;) {
            $valid_sizes = array_filter(self::SIZES, fn ($size) => $size * array_product($this->shape) <= 700);
            $this->shape[] = $this->drawOneIn(60) ? 0 : $this->pickOne($valid_sizes);
        }
        $this->shape = $this->random->shuffleArray($this->shape);
        // Consecutive seeds cycle through the types for the first input
        $this->addInput($this->shape, $this->types[$seed % count($this->types)]);
        for ($remaining_inputs = intdiv($node_count, 5); $remaining_inputs >= 0; $remaining_inputs--) {
            $shape = array_map(fn ($size) => $this->drawOneIn(4) ? 1 : $size, $this->shape);
            $this->addInput(array_slice($shape, $this->drawOneIn(4) ? 1 : 0), $this->pickOne($this->types));
        }
        for ($node_count += count($this->references); count($this->references) < $node_count;) {
            $this->addRandomNode();
        }
    }

    // Returns `$count` seeds from 1, unless OPENCL_ARRAY_SEED or OPENCL_ARRAY_CASES overrides either number
    public static function getSeeds($count)
    {
        $first = (int) (getenv('OPENCL_ARRAY_SEED') ?: 1);
        return range($first, $first + (int) (getenv('OPENCL_ARRAY_CASES') ?: $count) - 1);
    }

    public function pickOne($choices)
    {
        return array_values($choices)[$this->random->getInt(0, count($choices) - 1)];
    }

    private function drawOneIn($denominator)
    {
        return $this->random->getInt(1, $denominator) === 1;
    }

    private function generateValue($type, $is_small)
    {
        $bits = unpack('q', $this->random->getBytes(8))[1];
        if (is_floating($type)) {
            $value = !$is_small && $this->drawOneIn(4) ? $this->pickOne(self::FLOATS) : $bits / 2 ** 60;
            return round_to_type($value, $type);
        }
        $limits = [1 << BITS[$type] - 1, ~(1 << BITS[$type] - 1)];
        $choices = $is_small ? [$bits % 10] : [$bits, $this->pickOne([...self::INTEGERS, ...$limits])];
        return wrap_integer($this->pickOne($choices), $type);
    }

    // Adds an input whose memory layout has randomly permuted axes, and possibly a negative or non-unit stride
    private function addInput($shape, $type)
    {
        $order = $this->drawOneIn(3) ? $this->random->shuffleArray(array_keys($shape)) : array_keys($shape);
        $buffer_shape = array_map(fn ($axis) => $shape[$axis], $order);
        asort($order);
        $views = [['transpose', [array_keys($order)]]];
        if ($shape && $this->drawOneIn(2)) {
            $axis = $this->pickOne(array_keys($buffer_shape));
            $length = $buffer_shape[$axis];
            [$step, $margin] = [$this->pickOne([1, 1, 2, -1, -3]), $this->pickOne([1, 4, 16])];
            $buffer_shape[$axis] = $length * abs($step) + $margin;
            array_unshift($views, ['slice', [$step > 0 ? $margin : $buffer_shape[$axis] - 1, $length, $step, $axis]]);
        }
        $is_small = $this->drawOneIn(3);
        $values = array_map(
            fn () => $this->generateValue($type, $is_small),
            array_fill(0, array_product($buffer_shape), 0),
        );
        $reference = new ReferenceArray($type, $buffer_shape, $values);
        $array = $reference->toDevice();
        $builder = static fn () => self::applyViews($views, $array);
        $this->appendNode(json_encode([$type, $buffer_shape, $views]), self::applyViews($views, $reference), $builder);
    }

    private function appendNode($description, $reference, $builder)
    {
        $this->descriptions[] = 'x' . count($this->references) . " = $description";
        $this->references[] = $reference;
        $this->builders[] = $builder;
    }

    // Builds a new lazy DeviceArray for every node
    public function buildLazyNodes()
    {
        return array_reduce($this->builders, fn ($arrays, $builder) => [...$arrays, $builder($arrays)], []);
    }

    public function computeEachNode()
    {
        return array_reduce($this->builders, fn ($arrays, $builder) => [...$arrays, $builder($arrays)->compute()], []);
    }

    // Returns a scalar, or `[$node_index]` for an earlier node
    private function generateOperand($may_be_number = true)
    {
        if ($may_be_number && $this->drawOneIn(3)) {
            return $this->pickOne([
                true, $this->pickOne(self::FLOATS), ...array_fill(0, 3, $this->pickOne(self::INTEGERS)),
            ]);
        }
        // Draws again for a bool node, since masks would otherwise dominate the graph
        $node_index = $this->pickOne(array_keys($this->references));
        $is_mask = $this->references[$node_index]->type === 'bool';
        return [$is_mask ? $this->pickOne(array_keys($this->references)) : $node_index];
    }

    private function addRandomNode()
    {
        [$node_index] = $this->generateOperand(false);
        $shape = $this->references[$node_index]->shape;
        $axis = $shape ? $this->pickOne(array_keys($shape)) : null;
        $size = $shape[$axis ?? 0] ?? 0;
        [$method, $arguments] = match ($this->random->getInt(0, $this->is_inexact ? 16 : 13)) {
            0, 1 => [$this->pickOne(self::UNARY_METHODS), []],
            2, 3 => ['astype', [$this->pickOne($this->types)]],
            4 => ['where', [$this->generateOperand(), $this->generateOperand()]],
            5 => [$this->pickOne(ReferenceArray::COMPARISONS), [$this->generateOperand()]],
            6 => $size > 0 ? $this->pickOne([
                ['slice', [$size - 1, $size, -1, $axis]],
                ['slice', [intdiv($size, 2), 1, 1, $axis]],
                count($shape) > 1 && $shape[0] > 0 ? ['offsetGet', [$shape[0] - 1]] : ['abs', []],
            ]) : ['abs', []],
            14, 15 => [$this->pickOne(['exp', 'log', 'sin', 'tanh']), []],
            16 => [$this->pickOne(['atan2', 'hypot']), [$this->generateOperand()]],
            default => [$this->pickOne(self::BINARY_METHODS), [$this->generateOperand()]],
        };
        $this->addNode($node_index, $method, $arguments);
    }

    private function isReproducible($method, ReferenceArray $reference)
    {
        $type = $reference->type;
        $is_correctly_rounded = $type === 'double' || has_correctly_rounded_divide();
        return $this->is_inexact || ($reference->is_exact && (!is_floating($type)
            || ($method !== 'pow' && ($is_correctly_rounded || !in_array($method, ['div', 'sqrt'])))));
    }

    private function addNode($node_index, $method, $arguments)
    {
        $argument_strings = array_map(
            fn ($argument) => is_array($argument) ? "x$argument[0]" : var_export($argument, true),
            $arguments,
        );
        $description = "x{$node_index}->$method(" . implode(', ', $argument_strings) . ')';
        $apply = static fn ($nodes) => $nodes[$node_index]->$method(
            ...array_map(fn ($argument) => is_array($argument) ? $nodes[$argument[0]] : $argument, $arguments)
        );
        try {
            $reference = $apply($this->references);
        } catch (DomainException) {
            try {
                $apply($this->buildLazyNodes());
                echo "Seed $this->seed: $description did not throw\n";
            } catch (\TypeError | \ValueError) {
            }
            return;
        }
        if (in_array($reference->type, $this->types) && $this->isReproducible($method, $reference)) {
            $lazy = $apply($this->buildLazyNodes());
            if ([$lazy->type, $lazy->shape] !== [$reference->type, $reference->shape]) {
                echo "Seed $this->seed: $description is $lazy->type ", json_encode($lazy->shape), "\n";
            }
            $this->appendNode("$description, $reference->type", $reference, $apply);
        }
    }

    // Returns a chain of up to 3 views, as [method, arguments], for an array of shape `$shape`
    public function generateViews($shape)
    {
        $views = [];
        while (count($views) < 3 && $shape && array_product($shape) > 0 && !$this->drawOneIn(3)) {
            $axis = $this->pickOne(array_keys($shape));
            $start = $this->random->getInt(0, intdiv($shape[$axis], 3));
            $step = $this->pickOne([1, 1, 2, 3]);
            $length = intdiv($shape[$axis] - 1 - $start, $step) + 1;
            $divisors = array_filter([1, 2, 3, 4, 5], fn ($divisor) => array_product($shape) % $divisor === 0);
            $factor = $this->pickOne($divisors);
            $views[] = $this->pickOne([
                ['transpose', [$this->random->shuffleArray(array_keys($shape))]],
                ['slice', [$start, $length, $step, $axis]],
                ['slice', [$shape[$axis] - 1 - $start, $length, -$step, $axis]],
                ['reshape', [$this->random->shuffleArray([$factor, intdiv(array_product($shape), $factor)])]],
            ]);
            $zeros = new ReferenceArray('int', $shape, array_fill(0, array_product($shape), 0));
            $shape = self::applyViews([end($views)], $zeros)->shape;
        }
        return $views;
    }

    public static function applyViews($views, $array)
    {
        return array_reduce($views, fn ($array, $view) => $array->{$view[0]}(...$view[1]), $array);
    }

    // Runs `$check`. If it prints a failure, prints the seed and the nodes before that output.
    public function runCheck($check)
    {
        ob_start();
        try {
            return $check($this);
        } finally {
            if (($output = ob_get_clean()) !== '') {
                echo "OPENCL_ARRAY_SEED=$this->seed\n", implode("\n", $this->descriptions), "\n$output\n";
            }
        }
    }
}

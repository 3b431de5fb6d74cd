<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

// A random program of element-wise steps, views, reductions, products, gathers, scans and sorts that share their
// inputs. The same seed gives the same program, whether it is fused or each step is computed alone.
final class RandomGraph
{
    private const ROW_LENGTHS = [1, 3, 8, 15, 16, 17, 33, 64, 100, 260];

    private $random;
    private $arrays = [];

    public function __construct($seed, private $isFused)
    {
        $this->random = new \Random\Randomizer(new \Random\Engine\Mt19937($seed));
    }

    // Returns the results, which are materialized
    public function run($stepCount)
    {
        $shape = [$this->pick([1, 2, 3]), $this->pick([1, 4, 5]), $this->pick(self::ROW_LENGTHS)];
        $this->arrays = [$this->createInput($shape), $this->createInput($shape)];
        $results = [];
        for ($step = 0; $step < $stepCount; $step++) {
            $array = $this->applyStep($this->pickRecent());
            $this->arrays[] = $this->isFused ? $array : $array->compute();
            // Some intermediates are results, and some are needed by two schedules
            match ($this->random->getInt(0, 11)) {
                0, 1 => $results[] = $array,
                2 => $array->compute(),
                default => null,
            };
        }
        $results[] = $array;
        $this->arrays = $this->pick([[], $this->arrays]);
        DeviceArray::computeAll($results);
        return $results;
    }

    private function pick($choices)
    {
        return $choices[$this->random->getInt(0, count($choices) - 1)];
    }

    private function pickRecent()
    {
        return $this->pick(array_slice($this->arrays, $this->pick([-1, -1, -3, -8])));
    }

    // Returns an earlier array of the shape of `$array`, or a new one that broadcasts to it
    private function pickCompatible($array)
    {
        $candidates = array_filter($this->arrays, fn ($other) => $other->shape === $array->shape);
        return $this->pick([...$candidates, $this->createInput(array_slice($array->shape, -1))]);
    }

    private function createInput($shape)
    {
        $values = array_map(fn () => $this->random->getInt(-9999, 9999) / 7001, range(1, array_product($shape)));
        return DeviceArray::from($values, 'float')->reshape($shape)->compute();
    }

    private function computeIfUnfused($array)
    {
        return $this->isFused ? $array : $array->compute();
    }

    private function reduce($array, $axis, $keepDims)
    {
        $method = $this->pick(['sum', 'sum', 'mean', 'max', 'min', 'norm', 'std', 'any']);
        $type = $this->pick(['float', 'float', 'float', 'half', 'char']);
        $reduced = $this->computeIfUnfused($array->astype($type))->$method($axis, $keepDims);
        return $this->computeIfUnfused($this->computeIfUnfused($reduced)->astype('float'));
    }

    private function applyStep($x)
    {
        $shape = $x->shape;
        $axis = $this->random->getInt(0, count($shape) - 1);
        $length = $this->random->getInt(intdiv($shape[$axis] + 1, 2), $shape[$axis]);
        $isSmall = array_product($shape) < 2000;
        return match ($this->random->getInt(0, 21)) {
            0, 1 => $x + $this->pickCompatible($x),
            2, 3 => $x * $this->pickCompatible($x),
            4 => $x * 0.75,
            5 => $x->tanh(),
            6, 7, 8 => $x - $this->reduce($x, -1, true),
            9 => $x * $this->reduce($this->pickCompatible($x), -1, true),
            10 => $x + $this->reduce($x, $axis, true),
            11 => $this->reduce($x, $axis, count($shape) < 3) - $this->reduce($x, $axis, count($shape) < 3),
            12 => $x->transpose($this->random->shuffleArray(array_keys($shape))),
            13 => $x->slice(0, $length, axis: $axis) - $x->slice(-1, $length, -1, $axis),
            14 => $x->reshape($this->pick([[-1, end($shape)], [$shape[0], 1, -1], array_reverse($shape)])),
            15, 16 => $x->matmul($this->createInput([end($shape), $this->pick([5, 16, 36])])),
            17 => $isSmall ? DeviceArray::concatenate([$x, $this->computeIfUnfused($x * 3)], $axis) : $x * -1,
            18 => $x->cumsum($axis),
            19 => $this->pick([fn () => $x->sort($axis), fn () => $x->topK($length, $axis)[0]])(),
            20, 21 => $x->take([$length - 1, 0, -1], $axis),
        };
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Search\Index;

use Countable;
use OpenCL\DeviceArray;
use OpenCL\Search\Metric;

/**
 * Vectors on the device, quantized to 8 bits, which give an upper bound on each one's similarity to a query.
 *
 * A vector is scale * (codes + residual). By the Cauchy-Schwarz inequality, its dot product with a query is at most
 * scale * (codes . query + |residual| * |query|).
 *
 * @internal
 */
final class Segment implements Countable
{
    public const COLUMNS = ['items', 'codes', 'scales', 'errors', 'offsets'];

    /**
     * @param DeviceArray $items in ascending order
     * @param DeviceArray $errors the norm of each residual, plus a margin for rounding
     * @param DeviceArray $offsets the term of the similarity that depends on the vector alone; -INF if it is deleted
     */
    public function __construct(
        public readonly DeviceArray $items,
        public readonly DeviceArray $codes,
        public readonly DeviceArray $scales,
        public readonly DeviceArray $errors,
        public readonly DeviceArray $offsets,
    ) {
    }

    public static function createEmpty(int $dimensions): self
    {
        $createColumn = static fn (): DeviceArray => DeviceArray::zeros(0, 'float');
        $codes = DeviceArray::zeros([0, $dimensions], 'char');
        return new self(DeviceArray::zeros(0, 'long'), $codes, $createColumn(), $createColumn(), $createColumn());
    }

    /** @param list<int> $items */
    public static function quantize(array $items, DeviceArray $vectors, Metric $metric): self
    {
        $margin = Similarity::getRoundingMargin($vectors->shape[1]);
        $steps = Similarity::getMagnitudes($vectors)->div(127);
        $scaled = $vectors->div($steps);
        $codes = $scaled->rint();
        $norms = Similarity::getNorms($scaled);
        $errors = Similarity::getNorms($scaled->sub($codes))->add($norms->mul($margin));
        $columns = [
            DeviceArray::from($items, 'long'),
            $codes->astype('char'),
            ($metric === Metric::Cosine ? $norms->maximum(Similarity::MIN_DIVISOR)->pow(-1) : $steps)->reshape(-1),
            $errors->reshape(-1),
            $norms->mul($steps)->pow(2)->mul(Similarity::getOffsetFactor($metric, $vectors->shape[1]))->reshape(-1),
        ];
        DeviceArray::computeAll($columns);
        return new self(...$columns);
    }

    /** Returns the items of both segments that are not deleted. */
    public static function merge(self $first, self $second): self
    {
        $second = $second->takeRows($second->offsets->isfinite()->nonzero()[0]);
        $indices = $first->offsets->isfinite()->nonzero()[0];
        if (count($indices) === 0) {
            return $second;
        }
        // Taking placeholder rows and overwriting them copies $first once, where a concatenation would copy it again
        $merged = $first->takeRows($indices->pad([0, count($second)]));
        foreach ($second->getColumns() as $index => $rows) {
            $merged->getColumns()[$index]->offsetSet(count($indices) . ':', $rows);
        }
        return $merged;
    }

    public function count(): int
    {
        return count($this->items);
    }

    /** @return list<DeviceArray> in the order of COLUMNS */
    public function getColumns(): array
    {
        return [$this->items, $this->codes, $this->scales, $this->errors, $this->offsets];
    }

    public function append(self $other): void
    {
        foreach ($other->getColumns() as $index => $rows) {
            $this->getColumns()[$index]->append($rows);
        }
    }

    public function delete(DeviceArray $items): void
    {
        $this->offsets->offsetSet($this->findIndices($items), -INF);
    }

    /** Returns a segment in which only $items can be found. They must be distinct and not deleted. */
    public function select(DeviceArray $items): self
    {
        $indices = $this->findIndices($items);
        // Copying a row costs several times as much as scanning it
        if (4 * count($indices) <= count($this)) {
            return $this->takeRows($indices);
        }
        $offsets = DeviceArray::full(count($this), -INF, 'float')->put($indices, $this->offsets->take($indices));
        return new self($this->items, $this->codes, $this->scales, $this->errors, $offsets);
    }

    /**
     * Returns [query, item] upper bounds on the similarity, less the query's offset.
     *
     * @param DeviceArray $norms a column with the norm of each query
     */
    public function getUpperBounds(DeviceArray $queries, DeviceArray $norms): DeviceArray
    {
        $products = $queries->matmul($this->codes->transpose());
        assert($products instanceof DeviceArray);
        return $products->add($this->errors->mul($norms))->mul($this->scales)->add($this->offsets);
    }

    /** @return list<int> items at multiples of the golden ratio, which no periodic pattern in the data matches */
    public function sampleItems(int $count): array
    {
        $getIndex = fn (int $number): int => (int) (fmod($number * 0.6180339887, 1) * count($this));
        return $count === 0 ? [] : $this->items->take(array_map($getIndex, range(1, $count)))->toArray();
    }

    private function takeRows(DeviceArray $indices): self
    {
        $takeRows = static fn (DeviceArray $column): DeviceArray => $column->take($indices)->compute();
        return new self(...array_map($takeRows, $this->getColumns()));
    }

    /** Returns the indices of those of $items that the segment has. */
    private function findIndices(DeviceArray $items): DeviceArray
    {
        if (count($this) === 0) {
            return DeviceArray::zeros(0, 'long');
        }
        $indices = $this->items->searchSorted($items)->minimum(count($this) - 1);
        return $indices->filter($this->items->take($indices)->eq($items));
    }
}

<?php

namespace OpenCL\Tests\Subscripts;

use OpenCL\DeviceArray;

// A random valid subscript, as an offset for [], as Python source, and as the elements that it selects. An entry is an
// int, 'None', '...', a slice, or an array: ['shape' => ..., 'values' => ...] with ints or bools.
final class RandomSubscript
{
    private array $entries = [];

    public function __construct(private array $shape)
    {
        $array_length = mt_rand(0, 2) === 0 ? mt_rand(1, 3) : 0;
        $ellipsis_axis = mt_rand(0, 2 * count($shape));
        $axis_count = $ellipsis_axis <= count($shape) ? count($shape) : mt_rand(1, count($shape));
        $has_mask = $has_indices = false;
        for ($axis = 0; $axis < $axis_count; $axis++) {
            $size = $shape[$axis];
            if ($axis === $ellipsis_axis) {
                $this->entries[] = '...';
                $axis += mt_rand(0, count($shape) - $axis) - 1;
                $ellipsis_axis = -1;
            } elseif ($array_length > 0 && !$has_mask && !$has_indices && mt_rand(0, 3) === 0) {
                $sizes = array_slice($shape, $axis, mt_rand(1, 2));
                $this->entries[] = self::createArray($sizes, fn () => mt_rand(0, 2) > 0);
                [$has_mask, $axis] = [true, $axis + count($sizes) - 1];
            } elseif ($array_length > 0 && !$has_mask && mt_rand(0, 1) === 0) {
                $sizes = mt_rand(0, 3) === 0 ? [2, 1] : [$array_length];
                $this->entries[] = self::createArray($sizes, fn () => mt_rand(-$size, $size - 1));
                $has_indices = true;
            } else {
                $this->entries[] = mt_rand(0, 3) === 0 ? mt_rand(-$size, $size - 1) : self::createSlice($size);
            }
            if (mt_rand(0, 11) === 0) {
                $this->entries[] = 'None';
            }
        }
    }

    private static function createArray($shape, $create_value)
    {
        return ['shape' => $shape, 'values' => array_map($create_value, range(1, array_product($shape)))];
    }

    private static function createSlice($size)
    {
        $create_bound = fn () => mt_rand(0, 2) === 0 ? mt_rand(-$size - 1, $size + 1) : null;
        return [$create_bound(), $create_bound(), [null, null, null, 1, -1, 2, -2][mt_rand(0, 6)]];
    }

    private static function isMask($entry)
    {
        return is_bool($entry['values'][0] ?? null);
    }

    private static function formatEntry($entry)
    {
        return match (true) {
            isset($entry['shape']) => json_encode(to_nested($entry['values'], $entry['shape'])),
            is_array($entry) => implode(':', $entry),
            default => (string) $entry,
        };
    }

    private function format()
    {
        return implode(', ', array_map(self::formatEntry(...), $this->entries));
    }

    public function toPython()
    {
        return strtr($this->format(), ['true' => 'True', 'false' => 'False']) . ',';
    }

    public function toOffset()
    {
        if (!array_filter($this->entries, self::isMask(...)) && mt_rand(0, 1) === 0) {
            return $this->format();
        }
        $list = array_map(fn ($entry) => match (true) {
            is_int($entry) => $entry,
            !isset($entry['shape']) => self::formatEntry($entry),
            default => DeviceArray::from($entry['values'], self::isMask($entry) ? 'bool' : 'int')
                ->reshape($entry['shape']),
        }, $this->entries);
        return count($list) === 1 ? $list[0] : $list;
    }

    private static function listSliceIndices($slice, $size)
    {
        [$start, $stop, $step] = [$slice[0], $slice[1], $slice[2] ?? 1];
        $normalize = fn ($bound) => $bound < 0 ? $bound + $size : $bound;
        $indices = $step > 0 ? range(0, $size - 1) : range($size - 1, 0);
        $indices = array_filter($indices, fn ($index) => ($start === null || ($index - $normalize($start)) * $step >= 0)
            && ($stop === null || ($index - $normalize($stop)) * $step < 0));
        return array_column(array_chunk($indices, abs($step)), 0);
    }

    // Returns the shape of the result, and the row-major index of each of its elements
    public function select()
    {
        $entries = in_array('...', $this->entries, true) ? $this->entries : [...$this->entries, '...'];
        $count_axes = fn ($entry) => is_string($entry) ? 0 : (self::isMask($entry) ? count($entry['shape']) : 1);
        $get_stride = fn ($axis) => array_product(array_slice($this->shape, $axis + 1));
        // Each factor is a list of offsets, and the result has the sums of all combinations
        [$factors, $run_starts, $was_advanced, $axis] = [[], [], false, 0];
        // The arrays have the shapes [2, 1] and [n], so they broadcast to at most two factors
        [$rows, $columns, $array_shape] = [[0, 0], [0], []];
        foreach ($entries as $entry) {
            $is_advanced = is_int($entry) || isset($entry['shape']);
            if ($is_advanced && !$was_advanced) {
                $run_starts[] = count($factors);
            }
            $was_advanced = $is_advanced;
            if ($entry === 'None') {
                $factors[] = [0];
            } elseif (!$is_advanced) {
                $omitted_count = count($this->shape) - array_sum(array_map($count_axes, $entries));
                foreach ($entry === '...' ? array_fill(0, $omitted_count, [null, null, null]) : [$entry] as $slice) {
                    $stride = $get_stride($axis);
                    $indices = self::listSliceIndices($slice, $this->shape[$axis++]);
                    $factors[] = array_map(fn ($index) => $index * $stride, $indices);
                }
            } else {
                $size = $this->shape[$axis];
                $axis += $count_axes($entry);
                $indices = self::isMask($entry)
                    ? array_keys($entry['values'], true)
                    : array_map(fn ($index) => ($index + $size) % $size, $entry['values'] ?? [$entry]);
                $offsets = array_map(fn ($index) => $index * $get_stride($axis - 1), $indices);
                $add = fn ($sums) => array_map(fn ($a, $b) => $a + $b, $sums, $offsets);
                if (is_int($entry)) {
                    $rows = array_map(fn ($sum) => $sum + $offsets[0], $rows);
                } elseif (!self::isMask($entry) && count($entry['shape']) === 2) {
                    [$rows, $array_shape] = [$add($rows), [2, count($columns)]];
                } else {
                    $columns = $add(count($columns) === count($offsets) ? $columns : array_fill(0, count($offsets), 0));
                    $array_shape = count($array_shape) === 2 ? [2, count($columns)] : [count($columns)];
                }
            }
        }
        $array_factors = [[], [$columns], [$rows, $columns]][count($array_shape)];
        array_splice($factors, count($run_starts) === 1 ? $run_starts[0] : 0, 0, $array_factors);
        $offsets = [count($array_shape) === 2 ? 0 : $rows[0]];
        foreach ($factors as $factor) {
            $add_factor = fn ($sum) => array_map(fn ($offset) => $sum + $offset, $factor);
            $offsets = array_merge(...array_map($add_factor, $offsets));
        }
        return [array_map(count(...), $factors), $offsets];
    }
}

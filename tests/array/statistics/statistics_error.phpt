--TEST--
The statistics methods reject invalid arguments
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/../array.inc';

$a = DeviceArray::zeros([2, 3], 'float');
$vector = DeviceArray::from([1, 2, NAN], 'float');

print_exception(fn () => $a->sum([0, -2]));
print_exception(fn () => $a->median([0, 2]));
print_exception(fn () => $a->max(['rows']));
print_exception(fn () => $a->slice(0, 0)->max(skipNan: true));
print_exception(fn () => $a->var(ddof: -1));
print_exception(fn () => $a->quantile(50));
print_exception(fn () => $a->quantile([0.5, NAN]));
print_exception(fn () => $a->quantile([null]));
print_exception(fn () => $a->histogram(0));
print_exception(fn () => $a->histogram(PHP_INT_MAX));
print_exception(fn () => $a->histogram('auto'));
print_exception(fn () => $a->histogram([1]));
print_exception(fn () => $a->histogram([1, 0]));
print_exception(fn () => $a->histogram([0, 1], [0, 1]));
print_exception(fn () => $a->histogram(2, [1]));
print_exception(fn () => $a->histogram(2, [1, 0]));
print_exception(fn () => $a->histogram(2, [0, 1e300]));
print_exception(fn () => $vector->histogram());
print_exception(fn () => $a->reshape([1, 2, 3])->cov());
print_exception(fn () => $a->corrcoef($a->transpose()));
print_exception(fn () => $a->cov(ddof: -1));
print_exception(fn () => $a->cumprod(2));
print_exception(fn () => $a->diff(-1));
print_exception(fn () => $vector->linearRecurrence($a));
print_exception(fn () => $a->linearRecurrence($a->transpose()));
print_exception(fn () => $a->searchSorted(1));
print_exception(fn () => $vector->searchSorted(1, 'middle'));
print_exception(fn () => $vector->isin([1, 'two']));
print_exception(fn () => $vector->isin(null));

echo "An index out of range is reported before a result that depends on it\n";
$invalid = fn () => $vector->take(DeviceArray::from([0, 3], 'int'));
print_exception(fn () => $invalid()->median());
print_exception(fn () => $invalid()->histogram(2, [0, 1])[0]->toArray());
print_exception(fn () => $vector->isin($invalid())->toArray());
print_exception(fn () => $invalid()->uniqueCounts()[1]->toArray());
?>
--EXPECT--
ValueError: OpenCL\DeviceArray::sum(): Argument #1 ($axis) must not name axis 0 twice
ValueError: OpenCL\DeviceArray::median(): Argument #1 ($axis) must name an axis of an array of 2 dimensions, 2 given
ValueError: OpenCL\DeviceArray::max(): Argument #1 ($axis) must be a number for long, "rows" given
ValueError: An empty array has no maximum
ValueError: OpenCL\DeviceArray::var(): Argument #4 ($ddof) must be at least 0, -1 given
ValueError: OpenCL\DeviceArray::quantile(): Argument #1 ($q) must be between 0 and 1, 50 given
ValueError: OpenCL\DeviceArray::quantile(): Argument #1 ($q) must be between 0 and 1, NAN given
TypeError: OpenCL\DeviceArray::quantile(): Argument #1 ($q) must be a number for double, null given
ValueError: OpenCL\DeviceArray::histogram(): Argument #1 ($bins) must be between 1 and 2^48 - 2, 0 given
ValueError: OpenCL\DeviceArray::histogram(): Argument #1 ($bins) must be between 1 and 2^48 - 2, 9223372036854775807 given
TypeError: OpenCL\DeviceArray::histogram(): Argument #1 ($bins) must be of type OpenCL\DeviceArray|array|int, string given
ValueError: OpenCL\DeviceArray::histogram(): Argument #1 ($bins) must be a vector of at least 2 edges, the shape [1] given
ValueError: The bin edges must be in ascending order, and must not be NaN
ValueError: OpenCL\DeviceArray::histogram(): Argument #2 ($range) must be null if argument #1 ($bins) has the edges
ValueError: OpenCL\DeviceArray::histogram(): Argument #2 ($range) must have 2 elements, the first and the last edge, 1 given
ValueError: OpenCL\DeviceArray::histogram(): Argument #2 ($range) must be finite and ascending, [1, 0] given
ValueError: The range of the histogram must fit float, [0, 1.0e+300] given
ValueError: Cannot infer the range of a histogram from values that are NaN or infinite; pass $range
ValueError: Cannot compute the covariance of an array of the shape [1, 2, 3]; it must be a vector or a matrix
ValueError: OpenCL\DeviceArray::corrcoef(): Argument #1 ($y) must have 3 observations of each variable, 2 given
ValueError: OpenCL\DeviceArray::cov(): Argument #3 ($ddof) must be at least 0, -1 given
ValueError: OpenCL\DeviceArray::cumprod(): Argument #1 ($axis) must name an axis of an array of 2 dimensions, 2 given
ValueError: OpenCL\DeviceArray::diff(): Argument #1 ($n) must be at least 0, -1 given
ValueError: Cannot broadcast coefficients of the shape [2, 3] to the shape [3]
ValueError: The shapes [2, 3] and [3, 2] do not broadcast: from the last axis on, sizes must be equal or 1
ValueError: Cannot search an array of the shape [2, 3]; it must be a sorted vector
ValueError: OpenCL\DeviceArray::searchSorted(): Argument #2 ($side) must be "left" or "right", "middle" given
ValueError: OpenCL\DeviceArray::isin(): Argument #1 ($values) at [1] must be a number for float, "two" given
TypeError: OpenCL\DeviceArray::isin(): Argument #1 ($values) must be a number for float, null given
An index out of range is reported before a result that depends on it
ValueError: Index 3 is out of range for axis 0 of the shape [3]
ValueError: Index 3 is out of range for axis 0 of the shape [3]
ValueError: Index 3 is out of range for axis 0 of the shape [3]
ValueError: Index 3 is out of range for axis 0 of the shape [3]

--TEST--
Linalg rejects wrong types, shapes and options, and sizes beyond LAPACK's integers before it computes an operand
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/linalg.inc';
skip_without_lapack();
?>
--FILE--
<?php

use OpenCL\DeviceArray;
use OpenCL\Linalg;

require __DIR__ . '/linalg.inc';

[$square, $wide] = [[[1, 0], [0, 1]], [[1, 2, 3], [4, 5, 6]]];
foreach (['inv', 'det', 'slogdet', 'cholesky', 'eigh', 'eigvalsh', 'eig', 'eigvals'] as $method) {
    print_exception(fn () => Linalg::$method($wide));
}
foreach (['pinv', 'qr', 'svd', 'svdvals', 'trace'] as $method) {
    print_exception(fn () => Linalg::$method([1, 2]));
}
print_exception(fn () => new Linalg());
print_exception(fn () => Linalg::inv(2));
print_exception(fn () => Linalg::inv([[1, 2], [3]]));
print_exception(fn () => Linalg::solve($square, [1, 'n/a']));
print_exception(fn () => Linalg::solve($square, new stdClass()));
print_exception(fn () => Linalg::solve($wide, [1, 2]));
print_exception(fn () => Linalg::solve($square, [1, 2, 3]));
print_exception(fn () => Linalg::solve([$square, $square], [$square, $square, $square]));
print_exception(fn () => Linalg::lstsq($wide, [[1, 2]]));
print_exception(fn () => Linalg::lstsq($wide, DeviceArray::zeros([], 'float')));
print_exception(fn () => Linalg::lstsq($wide, [1, 2], -1));
print_exception(fn () => Linalg::pinv($wide, NAN));
print_exception(fn () => Linalg::matrixRank($wide, INF));
print_exception(fn () => Linalg::matrixRank($wide, 1, 1));
print_exception(fn () => Linalg::qr($wide, 'raw'));
print_exception(fn () => Linalg::matrixPower($wide, 2));
print_exception(fn () => Linalg::cross($wide, [1, 2]));
print_exception(fn () => Linalg::cross($wide, $wide, 2));
print_exception(fn () => Linalg::cross($wide, [...$wide, ...$wide]));
print_exception(fn () => Linalg::cross($mask = DeviceArray::from([1, 0, 1], 'bool'), $mask));

$other_queue = cl_create_command_queue(cl_create_context(get_device()), get_device());
print_exception(fn () => Linalg::solve(DeviceArray::from($square, 'float'), DeviceArray::from([1, 2], 'float', $other_queue)));
$indices = DeviceArray::from([0, 1], 'int') + 1;
print_exception(fn () => Linalg::inv(DeviceArray::from($square, 'float')->take($indices)));

$create_view = fn (...$shape) => DeviceArray::ones(1, 'float')->broadcastTo($shape);
print_exception(fn () => Linalg::det($create_view(46341, 46341)));
print_exception(fn () => Linalg::svd($create_view(50000, 2)));
print_exception(fn () => Linalg::svd($create_view(23200, 23200)));
print_exception(fn () => Linalg::eigh($create_view(32768, 32768)));
print_exception(fn () => Linalg::qr($create_view(50000, 2), 'complete'));
print_exception(fn () => Linalg::solve($square, $create_view(2, 2 ** 32)));
print_exception(fn () => Linalg::matrixRank($create_view(2 ** 32, 0)));
?>
--EXPECT--
ValueError: OpenCL\Linalg::inv(): Argument #1 ($a) must be a square matrix or a batch of them, the shape [2, 3] given
ValueError: OpenCL\Linalg::det(): Argument #1 ($a) must be a square matrix or a batch of them, the shape [2, 3] given
ValueError: OpenCL\Linalg::slogdet(): Argument #1 ($a) must be a square matrix or a batch of them, the shape [2, 3] given
ValueError: OpenCL\Linalg::cholesky(): Argument #1 ($a) must be a square matrix or a batch of them, the shape [2, 3] given
ValueError: OpenCL\Linalg::eigh(): Argument #1 ($a) must be a square matrix or a batch of them, the shape [2, 3] given
ValueError: OpenCL\Linalg::eigvalsh(): Argument #1 ($a) must be a square matrix or a batch of them, the shape [2, 3] given
ValueError: OpenCL\Linalg::eig(): Argument #1 ($a) must be a square matrix or a batch of them, the shape [2, 3] given
ValueError: OpenCL\Linalg::eigvals(): Argument #1 ($a) must be a square matrix or a batch of them, the shape [2, 3] given
ValueError: OpenCL\Linalg::pinv(): Argument #1 ($a) must be a matrix or a batch of them, the shape [2] given
ValueError: OpenCL\Linalg::qr(): Argument #1 ($a) must be a matrix or a batch of them, the shape [2] given
ValueError: OpenCL\Linalg::svd(): Argument #1 ($a) must be a matrix or a batch of them, the shape [2] given
ValueError: OpenCL\Linalg::svdvals(): Argument #1 ($a) must be a matrix or a batch of them, the shape [2] given
ValueError: OpenCL\Linalg::trace(): Argument #1 ($a) must be a matrix or a batch of them, the shape [2] given
Error: Call to private OpenCL\Linalg::__construct() from global scope
TypeError: OpenCL\Linalg::inv(): Argument #1 ($a) must be of type OpenCL\DeviceArray|array, int given
ValueError: OpenCL\Linalg::inv(): Argument #1 ($a) at [1] must be an array of 2 elements like the first, 1 given
ValueError: OpenCL\Linalg::solve(): Argument #2 ($b) at [1] must be a number for double, "n/a" given
TypeError: OpenCL\Linalg::solve(): Argument #2 ($b) must be of type OpenCL\DeviceArray|array, stdClass given
ValueError: OpenCL\Linalg::solve(): Argument #1 ($a) must be a square matrix or a batch of them, the shape [2, 3] given
ValueError: OpenCL\Linalg::solve(): Argument #2 ($b) must have the shape [2] or [..., 2, k] to match the rows of argument #1 ($a), [3] given
ValueError: The shapes [2] and [3] do not broadcast: from the last axis on, sizes must be equal or 1
ValueError: OpenCL\Linalg::lstsq(): Argument #2 ($b) must have the shape [2] or [..., 2, k] to match the rows of argument #1 ($a), [1, 2] given
ValueError: OpenCL\Linalg::lstsq(): Argument #2 ($b) must have the shape [2] or [..., 2, k] to match the rows of argument #1 ($a), [] given
ValueError: OpenCL\Linalg::lstsq(): Argument #3 ($rcond) must be a finite number greater than or equal to 0
ValueError: OpenCL\Linalg::pinv(): Argument #2 ($rcond) must be a finite number greater than or equal to 0
ValueError: OpenCL\Linalg::matrixRank(): Argument #2 ($tol) must be a finite number greater than or equal to 0
ValueError: OpenCL\Linalg::matrixRank(): Argument #3 ($rtol) must be null if argument #2 ($tol) is given
ValueError: OpenCL\Linalg::qr(): Argument #2 ($mode) must be "reduced", "complete" or "r", "raw" given
ValueError: OpenCL\Linalg::matrixPower(): Argument #1 ($a) must be a square matrix or a batch of them, the shape [2, 3] given
ValueError: OpenCL\Linalg::cross(): Argument #2 ($b) must have 3 elements along axis 0, the shape [2] given
ValueError: OpenCL\Linalg::cross(): Argument #3 ($axis) must name an axis of an array of 2 dimensions, 2 given
ValueError: The shapes [2, 3] and [4, 3] do not broadcast: from the last axis on, sizes must be equal or 1
TypeError: Cannot apply sub() to bool values; use xor(), or convert them with astype()
ValueError: Cannot mix arrays of different contexts; move one with to()
ValueError: Index 2 is out of range for axis 0 of the shape [2, 2]
ValueError: Cannot compute the determinant for the shape [46341, 46341]: it needs an array of 2147488281 elements, and LAPACK's limit is 2147483647
ValueError: Cannot compute the singular value decomposition for the shape [50000, 2]: it needs an array of 2500000000 elements, and LAPACK's limit is 2147483647
ValueError: Cannot compute the singular value decomposition for the shape [23200, 23200]: it needs an array of 2153122400 elements, and LAPACK's limit is 2147483647
ValueError: Cannot compute the eigenvalues for the shape [32768, 32768]: it needs an array of 2147680257 elements, and LAPACK's limit is 2147483647
ValueError: Cannot compute the QR factorization for the shape [50000, 2]: it needs an array of 2500000000 elements, and LAPACK's limit is 2147483647
ValueError: Cannot compute the solution for the shape [2, 2]: it needs an array of 4294967296 elements, and LAPACK's limit is 2147483647
ValueError: Cannot compute the rank for the shape [4294967296, 0]: it needs an array of 4294967296 elements, and LAPACK's limit is 2147483647

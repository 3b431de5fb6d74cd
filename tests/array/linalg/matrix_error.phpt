--TEST--
A singular, indefinite or non-finite matrix throws a LinalgError that names the cause and the first index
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

[$identity, $singular] = [[[1, 0], [0, 1]], [[1, 2], [2, 4]]];
print_exception(fn () => Linalg::inv($singular));
print_exception(fn () => Linalg::matrixPower($singular, -1));
print_exception(fn () => Linalg::solve([[$identity, $identity], [$singular, $singular]], [1, 2]));
print_exception(fn () => Linalg::solve([[$identity], [$singular]], [$identity, $identity, $identity]));
print_exception(fn () => Linalg::cholesky([$identity, [[1, 2], [2, 1]]]));

echo "Rounding leaves a nonzero pivot\n";
foreach (['float', 'double'] as $type) {
    print_exception(fn () => Linalg::inv(DeviceArray::from([[1, 2, 3], [4, 5, 6], [7, 8, 9]], $type)));
    print_exception(fn () => Linalg::inv(DeviceArray::from([[0.1, 0.2, 0.3], [0.4, 0.5, 0.6], [0.7, 0.8, 0.9]], $type)));
}

echo "Several threads fail\n";
$matrices = array_fill(0, 1000, array_map(fn ($row) => array_replace(array_fill(0, 12, 0), [$row => 1]), range(0, 11)));
$matrices[499][0][0] = $matrices[500][0][0] = 0;
print_exception(fn () => Linalg::inv($matrices));

echo "Not finite\n";
$methods = ['inv', 'pinv', 'det', 'slogdet', 'cholesky', 'qr', 'svd', 'svdvals', 'eigh', 'eigvalsh', 'eig', 'eigvals', 'matrixRank'];
foreach ($methods as $method) {
    print_exception(fn () => Linalg::$method([[1, 0], [NAN, 1]]));
}
print_exception(fn () => Linalg::solve($identity, [1, -INF]));
print_exception(fn () => Linalg::lstsq([$identity, [[1, INF], [0, 1]]], [1, 2]));
print_exception(fn () => Linalg::qr(DeviceArray::complex(DeviceArray::from([[1, 2]], 'float'), DeviceArray::from([[0, NAN]], 'float'))));
foreach ([[NAN, 1, 1], [3e38, INF, 1], [1, 1, -INF]] as $row) {
    print_exception(fn () => Linalg::qr(DeviceArray::from([$row], 'float')));
}
foreach (['float' => 0, 'double' => 63, 'complex64' => 128, 'complex128' => 299] as $type => $index) {
    $row = array_replace(array_fill(0, 300, 3e38), [$index => -INF]);
    print_exception(fn () => Linalg::qr(DeviceArray::from([$row], 'float')->astype($type)));
}
var_dump(is_subclass_of(OpenCL\LinalgError::class, ValueError::class));
print_rounded('afterwards', Linalg::inv($identity));
?>
--EXPECT--
OpenCL\LinalgError: Cannot compute the inverse: the matrix is singular
OpenCL\LinalgError: Cannot compute the inverse: the matrix is singular
OpenCL\LinalgError: Cannot compute the solution: the matrix at batch index [1, 0] is singular
OpenCL\LinalgError: Cannot compute the solution: the matrix at batch index [1, 0] is singular
OpenCL\LinalgError: Cannot compute the Cholesky factor: the matrix at batch index [1] is not positive definite
Rounding leaves a nonzero pivot
OpenCL\LinalgError: Cannot compute the inverse: the matrix is singular
OpenCL\LinalgError: Cannot compute the inverse: the matrix is singular
OpenCL\LinalgError: Cannot compute the inverse: the matrix is singular
OpenCL\LinalgError: Cannot compute the inverse: the matrix is singular
Several threads fail
OpenCL\LinalgError: Cannot compute the inverse: the matrix at batch index [499] is singular
Not finite
OpenCL\LinalgError: Cannot compute the inverse: the matrix is not finite; it has NaN at index [1, 0]
OpenCL\LinalgError: Cannot compute the pseudoinverse: the matrix is not finite; it has NaN at index [1, 0]
OpenCL\LinalgError: Cannot compute the determinant: the matrix is not finite; it has NaN at index [1, 0]
OpenCL\LinalgError: Cannot compute the determinant: the matrix is not finite; it has NaN at index [1, 0]
OpenCL\LinalgError: Cannot compute the Cholesky factor: the matrix is not finite; it has NaN at index [1, 0]
OpenCL\LinalgError: Cannot compute the QR factorization: the matrix is not finite; it has NaN at index [1, 0]
OpenCL\LinalgError: Cannot compute the singular value decomposition: the matrix is not finite; it has NaN at index [1, 0]
OpenCL\LinalgError: Cannot compute the singular value decomposition: the matrix is not finite; it has NaN at index [1, 0]
OpenCL\LinalgError: Cannot compute the eigenvalues: the matrix is not finite; it has NaN at index [1, 0]
OpenCL\LinalgError: Cannot compute the eigenvalues: the matrix is not finite; it has NaN at index [1, 0]
OpenCL\LinalgError: Cannot compute the eigenvalues: the matrix is not finite; it has NaN at index [1, 0]
OpenCL\LinalgError: Cannot compute the eigenvalues: the matrix is not finite; it has NaN at index [1, 0]
OpenCL\LinalgError: Cannot compute the rank: the matrix is not finite; it has NaN at index [1, 0]
OpenCL\LinalgError: Cannot compute the solution: the right-hand side is not finite; it has an infinity at index [1]
OpenCL\LinalgError: Cannot compute the least-squares solution: the matrix is not finite; it has an infinity at index [1, 0, 1]
OpenCL\LinalgError: Cannot compute the QR factorization: the matrix is not finite; it has NaN at index [0, 1]
OpenCL\LinalgError: Cannot compute the QR factorization: the matrix is not finite; it has NaN at index [0, 0]
OpenCL\LinalgError: Cannot compute the QR factorization: the matrix is not finite; it has an infinity at index [0, 1]
OpenCL\LinalgError: Cannot compute the QR factorization: the matrix is not finite; it has an infinity at index [0, 2]
OpenCL\LinalgError: Cannot compute the QR factorization: the matrix is not finite; it has an infinity at index [0, 0]
OpenCL\LinalgError: Cannot compute the QR factorization: the matrix is not finite; it has an infinity at index [0, 63]
OpenCL\LinalgError: Cannot compute the QR factorization: the matrix is not finite; it has an infinity at index [0, 128]
OpenCL\LinalgError: Cannot compute the QR factorization: the matrix is not finite; it has an infinity at index [0, 299]
bool(true)
afterwards: double [[1,0],[0,1]]

<?php

/**
 * Finds the principal components of a comma-separated file of numbers with a header row, and fits one column to the
 * others by least squares. Rows with a blank cell are skipped.
 *
 * Usage: php regression.php [FILE.csv [TARGET_COLUMN]]
 */

declare(strict_types=1);

use OpenCL\DeviceArray;
use OpenCL\Linalg;

$file = fopen($argv[1] ?? __DIR__ . '/weather.csv', 'r') ?: throw new RuntimeException('Cannot open the file');
fread($file, 3) === "\u{FEFF}" || rewind($file);
$names = array_map(strval(...), fgetcsv($file, escape: '') ?: []);
$readRows = static function () use ($file): Generator {
    while ($row = fgetcsv($file, escape: '')) {
        yield $row;
    }
};
$table = DeviceArray::from($readRows(), 'double', missing: NAN);
if (count($names) < 2 || ($table->shape[1] ?? 0) !== count($names)) {
    throw new RuntimeException('Expected a header and rows with the same number of columns, at least two');
}
$targetIndex = array_search($argv[2] ?? $names[0], $names, true);
if ($targetIndex === false) {
    throw new RuntimeException('Expected one of the columns ' . implode(', ', $names));
}
$table = $table[$table->isfinite()->all(1)];
$deviations = $table->std(0);
if (count($table) <= count($names) || $deviations->min() == 0) {
    throw new RuntimeException('Expected more complete rows than columns, and no constant column');
}
$formatCell = fn (float $value): string => sprintf('%10s', number_format($value, 3, '.', ''));

// The right singular vectors of the standardized table are its principal axes. Their signs are arbitrary.
[, $singularValues, $axes] = Linalg::svd(($table - $table->mean(0)) / $deviations, fullMatrices: false);
$axes *= $axes->takeAlongAxis($axes->abs()->argmax(1, keepDims: true), 1)->sign();
$variances = $singularValues ** 2;
printf("Principal components of %d complete rows\n", count($table));
foreach ([$variances / $variances->sum(), ...$axes->transpose()] as $index => $row) {
    echo implode(array_map($formatCell, $row->toArray())), '  ', $names[$index - 1] ?? '(share of variance)', "\n";
}

// A column of ones replaces the target, so that its coefficient is the intercept
$target = $table[":, $targetIndex"];
$design = clone $table;
$design[":, $targetIndex"] = 1;
[$coefficients, $residuals, $rank] = Linalg::lstsq($design, $target);
if ($rank < count($names)) {
    throw new RuntimeException('The other columns are linearly dependent, so the coefficients are not unique');
}
$rSquared = 1 - $residuals[0] / ($target->var() * count($table));
printf("\nLeast-squares fit of %s, R² = %.3f\n", $names[$targetIndex], $rSquared);
foreach ($coefficients->toArray() as $index => $coefficient) {
    echo $formatCell($coefficient), '  ', $index === $targetIndex ? '(intercept)' : $names[$index], "\n";
}

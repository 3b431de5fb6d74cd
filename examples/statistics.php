<?php

/**
 * Summarizes each column of a comma-separated file of numbers with a header row. A blank cell is a missing value.
 *
 * Usage: php statistics.php [FILE.csv]
 */

declare(strict_types=1);

use OpenCL\DeviceArray;

$file = fopen($argv[1] ?? __DIR__ . '/weather.csv', 'r') ?: throw new RuntimeException('Cannot open the file');
fread($file, 3) === "\u{FEFF}" || rewind($file);
$names = array_map(strval(...), fgetcsv($file, escape: '') ?: []);
$readRows = static function () use ($file): Generator {
    while ($row = fgetcsv($file, escape: '')) {
        yield $row;
    }
};
$table = DeviceArray::from($readRows(), 'float', missing: NAN);
if (count($names) < 2 || ($table->shape[1] ?? 0) !== count($names)) {
    throw new RuntimeException('Expected a header and rows with the same number of columns, at least two');
}
$formatCell = fn (float $value): string => sprintf('%10s', number_format($value, 2, '.', ''));
$formatRow = fn (array $row, mixed $name): string => implode(array_map($formatCell, $row)) . "  $name\n";

$isPresent = ~$table->isnan();
$quantiles = $table->quantile([0, 0.25, 0.5, 0.75, 1], 0, skipNan: true);
$summary = [$isPresent->sum(0), $table->mean(0, skipNan: true), $table->std(0, skipNan: true, ddof: 1), ...$quantiles];
echo "     count      mean       std       min       25%    median       75%       max\n";
echo implode(array_map($formatRow, DeviceArray::stack($summary, 1)->toArray(), $names));

$completeRows = $table[$isPresent->all(1)];
printf("\nCorrelations in %d complete rows\n", count($completeRows));
echo implode(array_map($formatRow, $completeRows->corrcoef(rowVar: false)->toArray(), $names));

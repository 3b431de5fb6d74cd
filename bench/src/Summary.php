<?php

declare(strict_types=1);

namespace OpenCL\Bench;

/** Aggregates the rows of the sweep by family of operation, as a Markdown table. */
final class Summary
{
    /** A row belongs to the last family whose pattern matches its label. */
    private const FAMILIES = [
        'Element-wise arithmetic' => '/./',
        'Math functions' => '/->(?!(add|sub|mul|div|mod|pow|fma|abs|minimum|maximum|clip|where|astype'
            . '|eq|ne|lt|le|gt|ge|and|or|xor|not|shl|shr)\()\w+\(/',
        'Transposes, views and joins' => '/transpose|slice|concatenate|stack|flip|broadcastTo|moveAxis|roll|tile|repeat'
            . '|pad|tril|triu|slidingWindow|meshgrid|diagonal|split/',
        'Reductions' => '/->(sum|prod|mean|var|std|min|max|argmin|argmax|any|all|norm|dot|reduce|logSumExp)\(/',
        'Statistics' => '/median|quantile|cov|corrcoef|oftmax|layerNorm/',
        'Scans' => '/cumsum|cumprod|scan|linearRecurrence/',
        'Sorting' => '/sort|topK|unique|isin\(/',
        'Indexing' => '/take|put|filter|written|assigned|appended|scatter|nonzero|\$a\[/',
        'Histograms' => '/bincount|histogram/',
        'Matmul' => '/matmul|tensordot|outer/',
        'Linear algebra' => '/Linalg/',
        'Fourier transforms' => '/Fft/',
        'Convolution and resizing' => '/convolve|correlate|resize/',
        'Fills and ranges' => '/zeros|ones|eye|full|arange|linspace/',
        'Random' => '/uniform|normal|integers|permutation/',
        'Host conversions' => '/from|toArray|toHost|json|foreach|\.\.\.|\$host|HostArray|Gd/',
        'Files' => '/fromNpy|fromFile|fromSafetensors|saved/',
        'Transfers and launches' => '/cl_|persistent/',
    ];

    /** @var array<string, list<array{name: string, ratio: ?float, share: ?float}>> by family */
    private array $rows = [];

    /**
     * @param ?float $ratio the extension's time over the best peer's, or null if no peer supports the row
     * @param ?float $share the fraction of the copy bandwidth, or null if the row has no bandwidth target
     */
    public function addRow(string $label, string $input, ?float $ratio, ?float $share): void
    {
        $isMatch = static fn (string $pattern): bool => preg_match($pattern, $label) === 1;
        $family = (string) array_key_last(array_filter(self::FAMILIES, $isMatch));
        $this->rows[$family][] = ['name' => "$label, $input", 'ratio' => $ratio, 'share' => $share];
    }

    public function formatTable(): string
    {
        $table = "| Family | Rows | Median ratio | Worst ratio | Median of a copy | Row with the worst ratio |\n"
            . "|---|--:|--:|--:|--:|---|\n";
        foreach (array_keys(array_intersect_key(self::FAMILIES, $this->rows)) as $family) {
            $table .= $this->formatFamily($family);
        }
        return $table;
    }

    private function formatFamily(string $family): string
    {
        $rows = $this->rows[$family];
        usort($rows, static fn (array $a, array $b): int => $b['ratio'] <=> $a['ratio']);
        $ratios = array_values(array_filter(array_column($rows, 'ratio'), is_float(...)));
        $shares = array_values(array_filter(array_column($rows, 'share'), is_float(...)));

        return '| ' . implode(' | ', [
            $family,
            count($rows),
            $ratios === [] ? '' : Format::formatRatio(Row::computeMedian($ratios)),
            $ratios === [] ? '' : Format::formatRatio($ratios[0]),
            $shares === [] ? '' : Format::formatPercentage(Row::computeMedian($shares)),
            $ratios === [] ? '' : str_replace('|', '\|', $rows[0]['name']),
        ]) . " |\n";
    }
}

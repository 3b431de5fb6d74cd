<?php

/**
 * Indexes the .txt and .md files below a directory for search.php, in passages. Run it again after files change.
 *
 *     composer install --no-dev --working-dir=packages/search
 *     php examples/search_indexer.php MODEL_DIRECTORY TEXT_DIRECTORY INDEX_FILE
 *
 * docs/search.md says where to get a model.
 */

declare(strict_types=1);

use OpenCL\Search\TextEncoder;
use OpenCL\Search\VectorIndex;

require getenv('SEARCH_AUTOLOAD') ?: __DIR__ . '/../packages/search/vendor/autoload.php';

const PASSAGES_PER_COMMIT = 512;

/** @return array<string, int> the size of each text file, by its path below $directory */
function listTextFiles(string $directory): array
{
    $sizes = [];
    $files = new RecursiveIteratorIterator(new RecursiveDirectoryIterator($directory, FilesystemIterator::SKIP_DOTS));
    foreach ($files as $path => $file) {
        if ($file->isFile() && preg_match('/\.(txt|md)$/i', $path)) {
            $sizes[ltrim(substr($path, strlen($directory)), '/\\')] = $file->getSize();
        }
    }
    ksort($sizes);
    return $sizes;
}

/** Reads UTF-8, UTF-16 with a byte order mark, or else Windows-1252. */
function readTextFile(string $path): string
{
    $bytes = @file_get_contents($path);
    $encoding = match (true) {
        $bytes === false => throw new RuntimeException("Cannot read $path"),
        in_array(substr($bytes, 0, 2), ["\xFF\xFE", "\xFE\xFF"], true) => 'UTF-16',
        default => mb_check_encoding($bytes, 'UTF-8') ? 'UTF-8' : 'Windows-1252',
    };
    return str_replace("\u{FEFF}", '', (string) mb_convert_encoding($bytes, 'UTF-8', $encoding));
}

/** @return Generator<string> paragraphs, with long ones split after a word, since a model reads only so many tokens */
function splitPassages(string $text): Generator
{
    foreach (preg_split('/\n\s*\n/', $text) ?: [] as $paragraph) {
        $paragraph = trim((string) preg_replace('/\s+/u', ' ', $paragraph));
        preg_match_all('/\S.{0,599}(?= |$)|\S{200}/u', $paragraph, $matches);
        yield from $matches[0];
    }
}

function drawProgressBar(float $fraction): void
{
    if (stream_isatty(STDERR)) {
        fprintf(STDERR, "\r[%-40s] %3d%%", str_repeat('#', (int) (40 * $fraction)), 100 * $fraction);
    }
}

/**
 * @param array<string, int> $sizes
 * @return Generator<array{array<string, array<string, string>>, float}> passages by id, and the fraction read so far
 */
function readBatches(string $directory, array $sizes, string $runId): Generator
{
    $batch = [];
    $totalSize = max(1, array_sum($sizes));
    $finishedSize = 0;
    foreach ($sizes as $path => $size) {
        $passages = iterator_to_array(splitPassages(readTextFile("$directory/$path")), preserve_keys: false);
        foreach ($passages as $number => $text) {
            $batch["$path#$number"] = ['path' => mb_scrub($path, 'UTF-8'), 'text' => $text, 'run' => $runId];
            if (count($batch) === PASSAGES_PER_COMMIT) {
                yield [$batch, ($finishedSize + $size * ($number + 1) / count($passages)) / $totalSize];
                $batch = [];
            }
        }
        $finishedSize += $size;
    }
    yield [$batch, 1.0];
}

function indexDirectory(string $modelDirectory, string $textDirectory, string $indexPath): void
{
    $sizes = listTextFiles($textDirectory) ?: throw new RuntimeException("$textDirectory has no .txt or .md files");
    $encoder = TextEncoder::fromDirectory($modelDirectory);
    $index = new VectorIndex($indexPath, $encoder->dimensions);
    $runId = bin2hex(random_bytes(8));

    drawProgressBar($start = 0.0);
    foreach (readBatches($textDirectory, $sizes, $runId) as [$batch, $end]) {
        $onProgress = fn (int $count, int $total) => drawProgressBar($start + ($end - $start) * $count / $total);
        $index->upsert(array_keys($batch), $encoder->encode(array_column($batch, 'text'), $onProgress), $batch);
        drawProgressBar($start = $end);
    }
    // Passages that no longer exist go last, so that the index stays searchable meanwhile
    $index->deleteMatching(['run' => ['$ne' => $runId]]);
    $index->warmUp();
    printf("%sIndexed %d passages of %d files\n", stream_isatty(STDERR) ? "\n" : '', count($index), count($sizes));
}

$arguments = array_slice($_SERVER['argv'], 1);
if (count($arguments) !== 3) {
    fwrite(STDERR, "Usage: php search_indexer.php MODEL_DIRECTORY TEXT_DIRECTORY INDEX_FILE\n");
    exit(2);
}
try {
    indexDirectory(...$arguments);
} catch (RuntimeException $error) {
    fwrite(STDERR, "{$error->getMessage()}\n");
    exit(1);
}

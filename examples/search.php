<?php

/**
 * A page that searches the index of search_indexer.php by meaning. Each worker keeps the model and the vectors on its
 * device. Give it the two paths as environment variables or FastCGI parameters:
 *
 *     SEARCH_MODEL=$PWD/all-MiniLM-L6-v2 SEARCH_INDEX=$PWD/notes.index php -S localhost:8000 examples/search.php
 */

declare(strict_types=1);

use OpenCL\Search\TextEncoder;
use OpenCL\Search\VectorIndex;

require getenv('SEARCH_AUTOLOAD') ?: __DIR__ . '/../packages/search/vendor/autoload.php';

$modelDirectory = (string) getenv('SEARCH_MODEL');
$indexPath = (string) getenv('SEARCH_INDEX');
if (!is_dir($modelDirectory) || !is_file($indexPath)) {
    http_response_code(500);
    exit("Set SEARCH_MODEL to a model's directory, and SEARCH_INDEX to a file from search_indexer.php\n");
}

$query = is_string($_GET['q'] ?? null) ? trim(mb_scrub($_GET['q'], 'UTF-8')) : '';
$startTime = hrtime(true);
$encoder = TextEncoder::fromDirectory($modelDirectory);
$index = new VectorIndex($indexPath, $encoder->dimensions);
$results = $query === '' ? [] : $index->searchBatch($encoder->encode([$query]), k: 10)[0];
$milliseconds = (hrtime(true) - $startTime) / 1e6;

?>
<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Search</title>
<style>
    body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui; overflow-wrap: anywhere }
    form { display: flex; gap: 0.5rem }
    input { flex: 1 }
    input, button { font: inherit; padding: 0.4rem 0.8rem }
</style>
<form role="search">
    <input type="search" name="q" value="<?= htmlspecialchars($query) ?>" aria-label="Query" autofocus>
    <button>Search</button>
</form>
<p><?= number_format(count($index)) ?> passages<?= $results ? sprintf(', searched in %.1f ms', $milliseconds) : '' ?>
<ol>
<?php foreach ($results as $result) : ?>
    <li>
        <b><?= htmlspecialchars($result->metadata['path']) ?></b> <small><?= number_format($result->score, 3) ?></small>
        <p><?= htmlspecialchars($result->metadata['text']) ?></p>
    </li>
<?php endforeach ?>
</ol>
</html>

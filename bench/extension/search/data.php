<?php

// Generates the files that the jobs of bench/search and their peers read.

declare(strict_types=1);

use OpenCL\DeviceArray;
use OpenCL\Search\VectorIndex;

const EMBEDDING_WIDTH = 384;

function getSearchPath(string $name): string
{
    return getenv('SEARCH_BENCH_DIRECTORY') . "/$name";
}

function generateWord(int $id): string
{
    return strtr(base_convert((string) (7919 * $id), 10, 26), '0123456789', 'qrstuvwxyz');
}

/** Returns the directory of a model with the shape of all-MiniLM-L6-v2. */
function generateModel(): string
{
    $directory = getSearchPath('model');
    if (is_file("$directory/model.safetensors")) {
        return $directory;
    }
    mkdir("$directory/1_Pooling", recursive: true);
    $config = [
        'model_type' => 'bert',
        'vocab_size' => 30522,
        'hidden_size' => $width = EMBEDDING_WIDTH,
        'intermediate_size' => 1536,
        'num_hidden_layers' => 6,
        'num_attention_heads' => 12,
        'max_position_embeddings' => 512,
        'type_vocab_size' => 2,
    ];
    file_put_contents("$directory/config.json", json_encode($config));
    file_put_contents("$directory/1_Pooling/config.json", '{"pooling_mode": "mean"}');
    $modules = [['type' => 'Transformer'], ['type' => 'Pooling', 'path' => '1_Pooling'], ['type' => 'Normalize']];
    file_put_contents("$directory/modules.json", json_encode($modules));
    $words = array_map(generateWord(...), range(1, 30515));
    $tokens = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', '[MASK]', ',', '##s', ...$words];
    file_put_contents("$directory/vocab.txt", implode("\n", $tokens));

    $shapes = ['embeddings.LayerNorm' => [$width]];
    foreach (['word' => 30522, 'position' => 512, 'token_type' => 2] as $name => $rowCount) {
        $shapes["embeddings.{$name}_embeddings"] = [$rowCount, $width];
    }
    foreach (range(0, 5) as $layer) {
        foreach (['self.query', 'self.key', 'self.value', 'output.dense'] as $name) {
            $shapes["encoder.layer.$layer.attention.$name"] = [$width, $width];
        }
        $shapes["encoder.layer.$layer.intermediate.dense"] = [1536, $width];
        $shapes["encoder.layer.$layer.output.dense"] = [$width, 1536];
        $shapes["encoder.layer.$layer.attention.output.LayerNorm"] = [$width];
        $shapes["encoder.layer.$layer.output.LayerNorm"] = [$width];
    }
    $tensors = [];
    foreach ($shapes as $name => $shape) {
        $generate = static fn (array $shape): DeviceArray
            => DeviceArray::normal($shape, 'float', count($tensors))->mul(0.04);
        $tensors["$name.weight"] = $generate($shape)->add(count($shape) === 1 ? 1 : 0);
        if (!str_ends_with($name, '_embeddings')) {
            $tensors["$name.bias"] = $generate([$shape[0]]);
        }
    }
    DeviceArray::toSafetensors("$directory/model.safetensors", $tensors);
    return $directory;
}

function generateText(int $wordCount): string
{
    $generateWord = static fn (int $number): string => generateWord(mt_rand(1, 30515)) . ($number % 12 ? '' : 's,');
    return implode(' ', array_map($generateWord, range(1, $wordCount)));
}

/** @return Closure(): list<string> returns the next of 1,024 queries of 16 tokens, since their search times differ */
function createQuerySource(): Closure
{
    mt_srand(2);
    $texts = array_map(generateText(...), array_fill(0, 1024, 12));
    return static function () use (&$texts): array {
        return [next($texts) ?: reset($texts)];
    };
}

/** @return list<string> one text of 16 tokens, or several of about 10 to 250 */
function generateTexts(int $count): array
{
    mt_srand(1);
    $texts = [];
    for ($index = 0; $index < $count; $index++) {
        $texts[] = generateText($count === 1 ? 12 : (int) (6 * 36 ** (mt_rand() / mt_getrandmax())));
    }
    file_put_contents(getSearchPath('texts.json'), json_encode($texts));
    return $texts;
}

/** Returns unit vectors, which it also saves for the peers. */
function generateVectors(string $name, int $count, int $seed): DeviceArray
{
    $vectors = DeviceArray::normal([$count, EMBEDDING_WIDTH], 'float', $seed);
    $vectors = $vectors->div($vectors->norm(1, keepDims: true))->compute();
    $vectors->toNpy(getSearchPath("$name.npy"));
    return $vectors;
}

/** Writes the items from $firstId on. The field `percentile` has 100 values. */
function upsertItems(VectorIndex $index, DeviceArray $vectors, int $firstId): void
{
    $ids = range($firstId, $firstId + count($vectors) - 1);
    $createMetadata = static fn (int $id): array => ['percentile' => $id % 100, 'title' => "Item $id"];
    $index->upsert($ids, $vectors, array_map($createMetadata, $ids));
}

function generateIndex(int $itemCount): VectorIndex
{
    $index = new VectorIndex(getSearchPath("$itemCount.index"), EMBEDDING_WIDTH);
    if (count($index) !== $itemCount) {
        $vectors = generateVectors("items-$itemCount", $itemCount, 1);
        for ($offset = 0; $offset < $itemCount; $offset += 10000) {
            upsertItems($index, $vectors->slice($offset, 10000), $offset);
        }
    }
    return $index;
}

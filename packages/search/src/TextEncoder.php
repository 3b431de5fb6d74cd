<?php

declare(strict_types=1);

namespace OpenCL\Search;

use Generator;
use InvalidArgumentException;
use OpenCL\DeviceArray;
use OpenCL\Search\Encoder\Model;
use OpenCL\Search\Encoder\ModelCache;
use OpenCL\Search\Encoder\ModelDirectory;
use RuntimeException;
use Stringable;

/** Computes embeddings of texts with a BERT model from sentence-transformers. */
final class TextEncoder
{
    /** How many texts are tokenized and sorted by length at a time. */
    private const WINDOW_LENGTH = 1024;

    /** A batch's limits on tokens and on padding tokens. On a GPU, padding costs less than another pass. */
    private const CPU_BATCH_LIMITS = [768, 32];
    private const GPU_BATCH_LIMITS = [16384, 1024];

    /** The length of an embedding. */
    public readonly int $dimensions;

    /** A text's tokens beyond this many are ignored. */
    public readonly int $maxTokenCount;

    private function __construct(private readonly Model $model)
    {
        $this->dimensions = $model->bert->weights['words']->shape[1];
        $this->maxTokenCount = $model->tokenizer->maxTokenCount;
    }

    /**
     * Loads a model. A worker's later requests reuse it, until one of its files changes.
     *
     * @throws RuntimeException if a file is missing or malformed, or the model is not supported
     */
    public static function fromDirectory(string $path): self
    {
        return new self(ModelCache::getModel(new ModelDirectory($path)));
    }

    /**
     * Returns a `float` row for each of $texts, in their order.
     *
     * @param array<string|Stringable|int|float> $texts in UTF-8
     * @param ?callable(int, int): mixed $onProgress receives the finished and total text counts after each batch
     */
    public function encode(array $texts, ?callable $onProgress = null): DeviceArray
    {
        $texts = array_map(self::convertText(...), $texts, array_keys($texts));
        $batches = $rowIndices = [];
        foreach (array_chunk($texts, self::WINDOW_LENGTH, preserve_keys: true) as $window) {
            // An upload waits for the queue, so all come first. The device then works while PHP tokenizes more texts.
            $sequenceBatches = [...$this->createBatches($window)];
            foreach (array_map($this->model->uploadSequences(...), $sequenceBatches) as $index => $inputs) {
                $batches[] = $embeddings = $this->model->computeEmbeddings(...$inputs)->compute();
                foreach (array_keys($sequenceBatches[$index]) as $textIndex) {
                    $rowIndices[$textIndex] = count($rowIndices);
                }
                if ($onProgress !== null) {
                    cl_finish($embeddings->queue);
                    $onProgress(count($rowIndices), count($texts));
                }
            }
        }
        ksort($rowIndices);
        return match (count($texts)) {
            0 => DeviceArray::zeros([0, $this->dimensions], 'float'),
            1 => $batches[0],
            default => DeviceArray::concatenate($batches)->take($rowIndices)->compute(),
        };
    }

    /**
     * Returns the ids of the tokens that encode() uses for $text.
     *
     * @return list<int>
     */
    public function tokenize(string $text): array
    {
        return $this->model->tokenizer->tokenize($this->model->prompt . self::convertText($text, 0));
    }

    /**
     * @param non-empty-array<int, string> $texts
     * @return Generator<non-empty-array<int, list<int>>> token ids by the index of their text, the longest first
     */
    private function createBatches(array $texts): Generator
    {
        $device = cl_get_command_queue_info($this->model->bert->weights['words']->queue, CL_QUEUE_DEVICE);
        $isOnCpu = cl_get_device_info($device, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU;
        [$maxTokenCount, $maxPaddingCount] = $isOnCpu ? self::CPU_BATCH_LIMITS : self::GPU_BATCH_LIMITS;

        $sequences = array_map($this->tokenize(...), $texts);
        uasort($sequences, static fn (array $a, array $b): int => count($b) <=> count($a));
        $batch = [];
        $length = $paddingCount = 0;
        foreach ($sequences as $index => $ids) {
            $paddingCount += $length - count($ids);
            $isFull = (count($batch) + 1) * $length > $maxTokenCount || $paddingCount > $maxPaddingCount;
            if ($isFull && $batch !== []) {
                yield $batch;
                $batch = [];
            }
            if ($batch === []) {
                [$length, $paddingCount] = [count($ids), 0];
            }
            $batch[$index] = $ids;
        }
        yield $batch;
    }

    private static function convertText(mixed $text, int|string $key): string
    {
        if (!is_string($text) && !is_int($text) && !is_float($text) && !$text instanceof Stringable) {
            throw new InvalidArgumentException("Text $key must be a string, not " . get_debug_type($text));
        }
        return mb_check_encoding($text = (string) $text, 'UTF-8')
            ? $text
            : throw new InvalidArgumentException("Text $key is not valid UTF-8");
    }
}

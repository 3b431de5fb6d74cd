<?php

declare(strict_types=1);

namespace OpenCL\Search\Encoder;

use Generator;

/**
 * WordPiece, with the ids of Hugging Face's `tokenizers`.
 *
 * @internal
 */
final class Tokenizer
{
    /** A text is normalized in chunks of about this many bytes, so that what truncation drops costs no time. */
    private const CHUNK_SIZE = 2048;
    private const MAX_CACHED_WORDS = 8192;

    /** This many uncached words take about as long as unpacking the vocabulary. */
    private const MIN_WORDS_TO_UNPACK = 2048;

    /** @var array<int> the ids of the words that are tokens, or none until enough words have been looked up */
    private array $wholeWordIds = [];

    /** @var array<list<int>> */
    private array $idsByWord = [];

    /**
     * @param array<int> $rawTokens the ids of tokens such as [MASK], which are found before normalization
     * @param array<int> $normalizedTokens the ids of added tokens that are found after it
     */
    public function __construct(
        public readonly Vocabulary $vocabulary,
        private readonly WordSplitter $splitter,
        public readonly int $maxTokenCount,
        private readonly int $startId,
        private readonly int $endId,
        private readonly int $unknownId,
        private readonly string $subwordPrefix,
        private readonly int $maxWordLength,
        private readonly array $rawTokens,
        private readonly array $normalizedTokens,
    ) {
    }

    /** @return array<string, mixed> the constructor's arguments after $vocabulary, by name */
    public function getSettings(): array
    {
        return array_diff_key(get_object_vars($this), array_flip(['vocabulary', 'wholeWordIds', 'idsByWord']));
    }

    /** @return list<int> at most $maxTokenCount ids, including those of [CLS] and [SEP] */
    public function tokenize(string $text): array
    {
        $ids = [$this->startId];
        foreach ($this->splitText($text) as $part) {
            $remainingCount = $this->maxTokenCount - 1 - count($ids);
            if ($remainingCount <= 0) {
                break;
            }
            if (is_int($part)) {
                $ids[] = $part;
                continue;
            }
            foreach ($this->splitter->splitWords($part, $remainingCount) as $word) {
                if (($id = $this->wholeWordIds[$word] ?? null) !== null) {
                    $ids[] = $id;
                } else {
                    array_push($ids, ...$this->idsByWord[$word] ?? $this->tokenizeWord($word));
                }
            }
        }
        return [...array_slice($ids, 0, $this->maxTokenCount - 1), $this->endId];
    }

    /** @return Generator<int|string> the ids of added tokens, and the normalized text between them */
    private function splitText(string $text): Generator
    {
        foreach ($this->splitAtTokens($text, $this->rawTokens) as $part) {
            if (is_int($part)) {
                yield $part;
                continue;
            }
            for ($start = 0; $start < strlen($part); $start = $end) {
                // An added token may contain a space
                $isLast = $this->normalizedTokens !== [] || $start + self::CHUNK_SIZE >= strlen($part);
                $end = ($isLast ? false : strpos($part, ' ', $start + self::CHUNK_SIZE)) ?: strlen($part);
                $chunk = $this->splitter->normalizeText(substr($part, $start, $end - $start));
                yield from $this->splitAtTokens($chunk, $this->normalizedTokens);
            }
        }
    }

    /**
     * @param array<int> $ids by token, the longest first
     * @return Generator<int|string>
     */
    private function splitAtTokens(string $text, array $ids): Generator
    {
        // One pattern for all tokens could exceed PCRE's size limit
        $offsets = array_fill_keys(array_keys($ids), -1);
        for ($start = 0;; $start = $end + strlen((string) $token)) {
            foreach ($offsets as $token => $offset) {
                $offsets[$token] = $offset < $start ? strpos($text, (string) $token, $start) : $offset;
            }
            $offsets = array_filter($offsets, is_int(...));
            if ($offsets === []) {
                yield substr($text, $start);
                return;
            }
            $end = min($offsets);
            $token = array_search($end, $offsets, strict: true);
            yield substr($text, $start, $end - $start);
            yield $ids[$token];
        }
    }

    /** @return list<int> */
    private function tokenizeWord(string $word): array
    {
        if (mb_strlen($word, 'UTF-8') > $this->maxWordLength) {
            return [$this->unknownId];
        }
        if ($this->wholeWordIds === [] && count($this->idsByWord) === self::MIN_WORDS_TO_UNPACK) {
            $this->wholeWordIds = $this->vocabulary->findAllIds($this->maxWordLength);
        }
        if (count($this->idsByWord) >= self::MAX_CACHED_WORDS) {
            $this->idsByWord = [];
        }
        $ids = [];
        for ($start = 0; $start < strlen($word); $start += $length) {
            $prefix = $start === 0 ? '' : $this->subwordPrefix;
            // A piece that ends within a character is in no vocabulary
            $length = strlen($word) - $start;
            while (($id = $this->vocabulary->findId($prefix . substr($word, $start, $length))) === null) {
                if (--$length === 0) {
                    return $this->idsByWord[$word] = [$this->unknownId];
                }
            }
            $ids[] = $id;
        }
        return $this->idsByWord[$word] = $ids;
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Search\Encoder;

/**
 * Builds a Tokenizer from tokenizer.json or vocab.txt. As in `transformers`, tokenizer_config.json overrides either.
 *
 * @internal
 */
final class TokenizerLoader
{
    private const SPECIAL_TOKENS = [
        'cls_token' => '[CLS]',
        'sep_token' => '[SEP]',
        'unk_token' => '[UNK]',
        'pad_token' => '[PAD]',
        'mask_token' => '[MASK]',
    ];

    /** @var array<mixed> */
    private readonly array $config;

    /** @var array<mixed> */
    private readonly array $definition;

    public function __construct(private readonly ModelDirectory $directory)
    {
        $this->config = $directory->readJson('tokenizer_config.json', isOptional: true)
            + $directory->readJson('special_tokens_map.json', isOptional: true);
        $this->definition = $directory->hasFile('tokenizer.json') || !$directory->hasFile('vocab.txt')
            ? $this->readDefinition()
            : $this->readVocabularyFile();
    }

    /** @param int $idLimit the number of rows of the model's word embeddings */
    public function load(int $idLimit, int $positionCount): Tokenizer
    {
        $directory = $this->directory;
        $directory->checkSetting('truncation_side', $this->config['truncation_side'] ?? 'right', ['right']);
        $transformerConfig = $directory->readJson('sentence_bert_config.json', isOptional: true);
        $maxTokenCount = $transformerConfig['max_seq_length'] ?? $this->config['model_max_length'] ?? $positionCount;
        $splitter = $this->createSplitter((bool) ($transformerConfig['do_lower_case'] ?? false));

        $model = $this->definition['model'];
        $ids = $model['vocab'];
        $addedTokens = ['raw' => [], 'normalized' => []];
        foreach ($this->listAddedTokens() as $token) {
            $directory->checkSetting("single_word of $token[content]", $token['single_word'] ?? false, [false]);
            $isNormalized = $token['normalized'] ?? false;
            $text = $isNormalized ? $splitter->normalizeText($token['content']) : $token['content'];
            $addedTokens[$isNormalized ? 'normalized' : 'raw'][$text] = $token['id'];
        }
        foreach ([$ids, ...array_values($addedTokens)] as $table) {
            foreach ($table as $token => $id) {
                if (!is_int($id) || $id < 0 || $id >= $idLimit) {
                    throw $directory->createError("the id of the token \"$token\" is not below vocab_size, $idLimit");
                }
            }
        }

        $findSpecialId = fn (string $name): int => ($ids + $addedTokens['raw'])[$this->getSpecialToken($name)]
            ?? throw $directory->createError("the vocabulary lacks the token {$this->getSpecialToken($name)}");
        return new Tokenizer(
            Vocabulary::fromIds($ids),
            $splitter,
            $directory->checkCount('max_seq_length', min($maxTokenCount, $positionCount), minimum: 2),
            $findSpecialId('cls_token'),
            $findSpecialId('sep_token'),
            $findSpecialId('unk_token'),
            $model['continuing_subword_prefix'] ?? '##',
            $model['max_input_chars_per_word'] ?? 100,
            self::sortByLength($addedTokens['raw']),
            self::sortByLength($addedTokens['normalized']),
        );
    }

    /** @return array<mixed> */
    private function readDefinition(): array
    {
        $definition = $this->directory->readJson('tokenizer.json');
        // Early releases of `tokenizers` wrote no type for the model
        if (isset($definition['model']['max_input_chars_per_word'])) {
            $definition['model']['type'] ??= 'WordPiece';
        }
        $types = ['model' => 'WordPiece', 'normalizer' => 'BertNormalizer', 'pre_tokenizer' => 'BertPreTokenizer'];
        foreach ($types as $step => $type) {
            $this->directory->checkSetting("the $step of tokenizer.json", $definition[$step]['type'] ?? null, [$type]);
        }
        return is_array($definition['model']['vocab'] ?? null)
            ? $definition
            : throw $this->directory->createError('tokenizer.json has no vocab');
    }

    /** @return array<mixed> the same structure as tokenizer.json */
    private function readVocabularyFile(): array
    {
        $class = $this->config['tokenizer_class'] ?? 'BertTokenizer';
        $this->directory->checkSetting('tokenizer_class', $class, ['BertTokenizer', 'BertTokenizerFast']);
        $addedTokens = [];
        foreach ($this->directory->readJson('added_tokens.json', isOptional: true) as $content => $id) {
            $addedTokens[$id] = ['id' => $id, 'content' => (string) $content, 'normalized' => true];
        }
        foreach ($this->config['added_tokens_decoder'] ?? [] as $id => $token) {
            $addedTokens[$id] = ['id' => $id] + $token;
        }
        $lines = explode("\n", rtrim(str_replace("\r\n", "\n", $this->directory->readText('vocab.txt')), "\n"));
        return ['model' => ['vocab' => array_flip($lines)], 'added_tokens' => $addedTokens];
    }

    private function createSplitter(bool $alwaysLowercases): WordSplitter
    {
        $normalizer = $this->definition['normalizer'] ?? [];
        $lowercases = (bool) ($this->config['do_lower_case'] ?? $normalizer['lowercase'] ?? true);
        return new WordSplitter(
            (bool) ($normalizer['clean_text'] ?? true),
            (bool) ($this->config['tokenize_chinese_chars'] ?? $normalizer['handle_chinese_chars'] ?? true),
            (bool) ($this->config['strip_accents'] ?? $normalizer['strip_accents'] ?? $lowercases),
            $lowercases || $alwaysLowercases,
        );
    }

    /** @return array<array<mixed>> */
    private function listAddedTokens(): array
    {
        $tokens = array_column($this->definition['added_tokens'] ?? [], null, 'content');
        foreach (array_map($this->getSpecialToken(...), array_keys(self::SPECIAL_TOKENS)) as $content) {
            if (isset($this->definition['model']['vocab'][$content])) {
                $tokens[$content] ??= ['id' => $this->definition['model']['vocab'][$content], 'content' => $content];
            }
        }
        return $tokens;
    }

    private function getSpecialToken(string $name): string
    {
        $token = $this->config[$name] ?? self::SPECIAL_TOKENS[$name];
        return is_array($token) ? $token['content'] : $token;
    }

    /**
     * @param array<int> $ids by token
     * @return array<int> the longest token first, and without an empty one
     */
    private static function sortByLength(array $ids): array
    {
        unset($ids['']);
        uksort($ids, static fn (int|string $a, int|string $b): int => strlen((string) $b) <=> strlen((string) $a));
        return $ids;
    }
}

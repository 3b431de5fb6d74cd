<?php

declare(strict_types=1);

namespace OpenCL\Search\Encoder;

use OpenCL\DeviceArray;

/**
 * The modules of a sentence-transformers model.
 *
 * @internal
 */
final readonly class Model
{
    /** The names that 1_Pooling/config.json had before it got `pooling_mode`. */
    private const POOLING_FLAGS = [
        'pooling_mode_cls_token' => 'cls',
        'pooling_mode_max_tokens' => 'max',
        'pooling_mode_mean_tokens' => 'mean',
        'pooling_mode_mean_sqrt_len_tokens' => 'mean_sqrt_len_tokens',
        'pooling_mode_weightedmean_tokens' => 'weightedmean',
        'pooling_mode_lasttoken' => 'lasttoken',
    ];

    /** @param string $prompt a prefix for every text */
    public function __construct(
        public Tokenizer $tokenizer,
        public Bert $bert,
        public Pooling $pooling,
        public bool $normalizes,
        public string $prompt,
    ) {
    }

    public static function load(ModelDirectory $directory): self
    {
        $bertLoader = new BertLoader($directory);
        $paths = self::readModulePaths($directory);
        $poolingConfig = isset($paths['Pooling']) ? $directory->readJson("$paths[Pooling]/config.json") : [];
        $modes = (array) ($poolingConfig['pooling_mode']
            ?? array_intersect_key(self::POOLING_FLAGS, array_filter($poolingConfig)));
        $mode = implode(' and ', $modes) ?: 'mean';
        $directory->checkSetting('the pooling mode', $mode, array_column(Pooling::cases(), 'value'));

        $config = $directory->readJson('config_sentence_transformers.json', isOptional: true);
        $prompt = $config['prompts'][$config['default_prompt_name'] ?? ''] ?? '';
        $poolsPrompt = $poolingConfig['include_prompt'] ?? true;
        $directory->checkSetting('include_prompt', $prompt === '' || $poolsPrompt, [true]);

        $tokenizer = (new TokenizerLoader($directory))
            ->load($bertLoader->getCount('vocab_size'), $bertLoader->getCount('max_position_embeddings'));
        return new self($tokenizer, $bertLoader->load(), Pooling::from($mode), isset($paths['Normalize']), $prompt);
    }

    /**
     * @param non-empty-array<list<int>> $sequences token ids, the longest sequence first
     * @return array{DeviceArray, ?DeviceArray} the padded tokens' vectors, and a column of lengths unless all are equal
     */
    public function uploadSequences(array $sequences): array
    {
        $sequences = array_values($sequences);
        $lengths = array_map(count(...), $sequences);
        $paddedSequences = array_map(static fn (array $ids): array => array_pad($ids, $lengths[0], 0), $sequences);
        return [
            $this->bert->embedTokens($paddedSequences),
            end($lengths) < $lengths[0] ? DeviceArray::from($lengths, 'float')->expandDims(1) : null,
        ];
    }

    public function computeEmbeddings(DeviceArray $tokens, ?DeviceArray $lengths): DeviceArray
    {
        [$textCount, $maxLength] = $tokens->shape;
        $tokenCounts = $lengths ?? DeviceArray::full([$textCount, 1], $maxLength, 'float');
        $isToken = DeviceArray::arange(0, $maxLength, 1, 'float')->lt($tokenCounts);

        $states = $this->bert->computeStates($tokens, $lengths === null ? null : $isToken);
        $embeddings = $this->pooling->apply($states, $isToken->expandDims(2), $tokenCounts);
        return $this->normalizes ? $embeddings->div($embeddings->norm(1, keepDims: true)->maximum(1e-12)) : $embeddings;
    }

    /** @return array<string, string> each module's subdirectory, by its class name */
    private static function readModulePaths(ModelDirectory $directory): array
    {
        $paths = [];
        $expectedClasses = ['Transformer', 'Pooling', 'Normalize'];
        foreach (array_values($directory->readJson('modules.json', isOptional: true)) as $index => $module) {
            $class = (string) preg_replace('/^sentence_transformers\..*\./', '', $module['type'] ?? '');
            $directory->checkSetting("module $index of modules.json", $class, [$expectedClasses[$index] ?? null]);
            $paths[$class] = (string) ($module['path'] ?? '');
        }
        $directory->checkSetting('the path of the Transformer module', $paths['Transformer'] ?? '', ['']);
        return $paths;
    }
}

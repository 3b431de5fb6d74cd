<?php

declare(strict_types=1);

namespace OpenCL\Search\Tests;

use IntlChar;
use InvalidArgumentException;
use OpenCL\DeviceArray;
use OpenCL\Search\Encoder\WordSplitter;
use OpenCL\Search\Tests\Support\TestCase;
use OpenCL\Search\TextEncoder;
use PHPUnit\Framework\Attributes\DataProvider;
use PHPUnit\Framework\Attributes\TestWith;
use RuntimeException;
use UnexpectedValueException;

final class TextEncoderTest extends TestCase
{
    #[TestWith(['mean'])]
    #[TestWith(['cls-cased'])]
    #[TestWith(['max-added-tokens'])]
    #[TestWith(['half-prompt'])]
    #[TestWith(['vocab-txt'])]
    public function testMatchesSentenceTransformers(string $name): void
    {
        $this->assertMatchesReference($name, self::getModelPath($name));
    }

    #[TestWith(['uncased', true])]
    #[TestWith(['cased', false])]
    public function testSplitsEveryCodePointAsTokenizersDoes(string $name, bool $lowercases): void
    {
        $splitter = new WordSplitter(true, true, $lowercases, $lowercases);
        $differences = [];
        foreach (self::readJson(self::getModelPath('words.json')) as $block) {
            $actual = implode(' ', $splitter->splitWords($splitter->normalizeText($block['text']), 1 << 20));
            $splitCases = fn ($text) => explode('b a', $text);
            $differences = [...$differences, ...array_diff_assoc($splitCases($actual), $splitCases($block[$name]))];
        }
        // Case mappings and decompositions after Unicode 12 depend on the versions of PHP and ICU
        $isOld = fn ($character) => in_array(IntlChar::charAge($character)[0], range(1, 12));
        $hasOldCharacters = fn ($text) => !in_array(false, array_map($isOld, mb_str_split($text)));
        self::assertSame([], array_filter($differences, $hasOldCharacters));
        self::assertLessThan($lowercases ? 100 : 1, count($differences));
    }

    public function testReadsTheLayoutsOfOlderAndNewerReleases(): void
    {
        $path = $this->copyModel('vocab-txt');
        $vocabulary = file_get_contents("$path/vocab.txt");
        file_put_contents("$path/vocab.txt", "\u{FEFF}" . str_replace("\n", "\r\n", $vocabulary));
        file_put_contents("$path/1_Pooling/config.json", '{"embedding_dimension": 48, "pooling_mode": "mean"}');
        $type = 'sentence_transformers.base.modules.normalize.Normalize';
        $this->editJson("$path/modules.json", [2 => ['type' => $type]]);
        $changes = ['model_max_length' => 1e30, 'unk_token' => ['content' => '[UNK]']];
        $this->editJson("$path/tokenizer_config.json", $changes);
        $tensors = DeviceArray::fromSafetensors("$path/model.safetensors");
        $names = str_replace(['Norm.weight', 'Norm.bias'], ['Norm.gamma', 'Norm.beta'], array_keys($tensors));
        $positionIds = ['embeddings.position_ids' => DeviceArray::zeros([1, 160], 'long')];
        DeviceArray::toSafetensors("$path/model.safetensors", array_combine($names, $tensors) + $positionIds);

        $this->assertMatchesReference('vocab-txt', $path);
    }

    public static function provideUnsupportedSettings(): array
    {
        return [
            ['config.json', ['model_type' => 'mpnet'], 'model_type is "mpnet"'],
            ['config.json', ['hidden_act' => 'gelu_new'], 'hidden_act is "gelu_new"'],
            ['config.json', ['position_embedding_type' => 'alibi'], '"alibi"'],
            ['config.json', ['num_hidden_layers' => 3], 'encoder.layer.2.attention.self.query.weight is missing'],
            ['config.json', ['intermediate_size' => 81], 'dense.weight has the shape [80,48], not [81,48]'],
            ['config.json', ['num_attention_heads' => 5], 'num_attention_heads'],
            ['config.json', ['hidden_size' => null], 'hidden_size must be an integer'],
            ['config.json', ['vocab_size' => 9], 'vocab_size'],
            ['tokenizer.json', ['model' => ['type' => 'Unigram']], '"Unigram"'],
            ['tokenizer.json', ['pre_tokenizer' => ['type' => 'Metaspace']], '"Metaspace"'],
            ['tokenizer_config.json', ['cls_token' => '<s>'], 'lacks the token <s>'],
            ['modules.json', [2 => ['type' => 'sentence_transformers.models.Dense']], '"Dense"'],
            ['1_Pooling/config.json', ['pooling_mode' => 'lasttoken'], '"lasttoken"'],
            ['1_Pooling/config.json', ['pooling_mode' => ['cls', 'mean']], '"cls and mean"'],
        ];
    }

    #[DataProvider('provideUnsupportedSettings')]
    public function testNamesAnUnsupportedSetting(string $file, array $changes, string $message): void
    {
        $path = $this->copyModel();
        $this->editJson("$path/$file", $changes);
        self::assertThrows(UnexpectedValueException::class, $message, fn () => TextEncoder::fromDirectory($path));
    }

    #[TestWith(['model.safetensors', null, 'model.safetensors is missing'])]
    #[TestWith(['model.safetensors', 'version https://git-lfs', 'Git LFS pointer'])]
    #[TestWith(['tokenizer.json', null, 'tokenizer.json is missing'])]
    #[TestWith(['config.json', '{', 'config.json is not JSON'])]
    public function testNamesAMissingOrMalformedFile(string $file, ?string $contents, string $message): void
    {
        $path = $this->copyModel();
        $contents === null ? unlink("$path/$file") : file_put_contents("$path/$file", $contents);
        self::assertThrows(UnexpectedValueException::class, $message, fn () => TextEncoder::fromDirectory($path));
    }

    public function testRejectsInvalidArguments(): void
    {
        $encode = fn ($texts) => fn () => self::loadEncoder()->encode($texts);
        self::assertThrows(InvalidArgumentException::class, 'Text b is not valid UTF-8', $encode(['b' => "caf\xE9"]));
        self::assertThrows(InvalidArgumentException::class, 'Text 1 must be a string, not null', $encode(['a', null]));
        self::assertThrows(RuntimeException::class, 'does not exist', fn () => TextEncoder::fromDirectory('absent'));
    }

    public function testReusesAModelUntilAFileChanges(): void
    {
        $path = $this->copyModel();
        $encoder = TextEncoder::fromDirectory($path);
        $launchCount = DeviceArray::getStatistics()['launch_count'];
        self::assertSame(128, TextEncoder::fromDirectory($path)->maxTokenCount);
        self::assertSame($launchCount, DeviceArray::getStatistics()['launch_count']);

        $this->editJson("$path/sentence_bert_config.json", ['max_seq_length' => 4]);
        self::assertCount(4, TextEncoder::fromDirectory($path)->tokenize('a b c d e'));
        self::assertCount(7, $encoder->tokenize('a b c d e'));
    }

    public function testTokenizesAlikeAfterManyDistinctWords(): void
    {
        $encoder = self::loadEncoder();
        $text = 'The quick brown foxes jumped, 2024 times: héllo [MASK] ' . str_repeat('a', 101);
        $expected = $encoder->tokenize($text);
        array_map($encoder->tokenize(...), array_map(fn ($number) => "w$number", range(1, 9000)));

        self::assertSame($expected, $encoder->tokenize($text));
    }

    public function testKeepsTheOrderOfManyTextsAndReportsProgress(): void
    {
        $encoder = self::loadEncoder();
        $distinctTexts = ['hello', 'the quick brown fox', 2024];
        $indices = array_map(fn () => mt_rand(0, 2), range(1, 2500));
        $texts = array_combine(range(5000, 2501), array_map(fn ($index) => $distinctTexts[$index], $indices));
        $progress = [];
        $embeddings = $encoder->encode($texts, function ($finishedCount, $totalCount) use (&$progress) {
            $progress[$finishedCount] = $totalCount;
        });

        self::assertLessThan(1e-5, ($embeddings - $encoder->encode($distinctTexts)->take($indices))->abs()->max());
        self::assertGreaterThan(2, count($progress));
        self::assertSame([2500 => 2500], array_slice($progress, -1, preserve_keys: true));
        self::assertSame([0, 48], $encoder->encode([])->shape);
    }

    public function testTruncatesALongTextInLittleMemory(): void
    {
        $encoder = self::loadEncoder();
        $text = str_repeat('héllo wörld, ', 1 << 19);
        memory_reset_peak_usage();
        $usage = memory_get_usage();
        self::assertCount(128, $encoder->tokenize($text));
        self::assertLessThan(1 << 20, memory_get_peak_usage() - $usage);
    }

    private function assertMatchesReference(string $name, string $path): void
    {
        $expected = self::readJson(self::getModelPath("$name.json"));
        $encoder = TextEncoder::fromDirectory($path);
        foreach ($expected['texts'] as $index => $text) {
            self::assertSame($expected['ids'][$index], $encoder->tokenize($text), json_encode($text));
        }
        $embeddings = DeviceArray::from($expected['embeddings'], 'float');
        self::assertLessThan(1e-4, ($encoder->encode($expected['texts']) - $embeddings)->abs()->max());
        self::assertLessThan(1e-4, ($encoder->encode([$expected['texts'][3]]) - $embeddings[3])->abs()->max());
    }

    private function copyModel(string $name = 'mean'): string
    {
        $this->runCommand(['cp', '-r', self::getModelPath($name), 'model']);
        return "$this->directory/model";
    }

    private function editJson(string $path, array $changes): void
    {
        file_put_contents($path, json_encode(array_replace_recursive(self::readJson($path), $changes)));
    }
}

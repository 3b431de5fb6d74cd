<?php

declare(strict_types=1);

namespace OpenCL\Bench;

use OpenCL\DeviceArray;

require_once __DIR__ . '/inputs.php';
require_once __DIR__ . '/layers.php';

/** A transformer encoder with the shape of MiniLM and generated weights. */
final class Encoder
{
    public const VOCABULARY_SIZE = 30522;
    private const MAX_TOKEN_COUNT = 512;
    private const WIDTH = 384;
    private const HIDDEN_WIDTH = 1536;
    private const HEAD_COUNT = 12;

    private readonly DeviceArray $tokenEmbeddings;
    private readonly DeviceArray $positionEmbeddings;

    /** @var array{DeviceArray, DeviceArray} */
    private readonly array $embeddingNorm;

    /** @var list<array<string, array{DeviceArray, DeviceArray}>> the weights and bias of each sublayer */
    private array $layers = [];

    public function __construct(private readonly string $type = 'float', private int $seed = 0, int $layerCount = 6)
    {
        $this->tokenEmbeddings = $this->generateWeights([self::VOCABULARY_SIZE, self::WIDTH]);
        $this->positionEmbeddings = $this->generateWeights([self::MAX_TOKEN_COUNT, self::WIDTH]);
        $this->embeddingNorm = $this->generateNorm();
        for ($i = 0; $i < $layerCount; $i++) {
            $this->layers[] = [
                'query' => $this->generateLinear(self::WIDTH, self::WIDTH),
                'key' => $this->generateLinear(self::WIDTH, self::WIDTH),
                'value' => $this->generateLinear(self::WIDTH, self::WIDTH),
                'output' => $this->generateLinear(self::WIDTH, self::WIDTH),
                'attentionNorm' => $this->generateNorm(),
                'up' => $this->generateLinear(self::WIDTH, self::HIDDEN_WIDTH),
                'down' => $this->generateLinear(self::HIDDEN_WIDTH, self::WIDTH),
                'outputNorm' => $this->generateNorm(),
            ];
        }
    }

    /** @return array{DeviceArray, DeviceArray} arguments for encode(); sequence i ends in i % 4 padding tokens */
    public function generateBatch(int $batchSize, int $tokenCount): array
    {
        $tokenIds = $mask = [];
        for ($i = 0; $i < $batchSize; $i++) {
            for ($j = 0; $j < $tokenCount; $j++) {
                $tokenIds[$i][] = ($i * $tokenCount + $j) * 7919 % self::VOCABULARY_SIZE;
                $mask[$i][] = (int) ($j === 0 || $j < $tokenCount - $i % 4);
            }
        }
        return [DeviceArray::from($tokenIds, 'int'), DeviceArray::from($mask, $this->type)];
    }

    /** Returns an embedding for each row of $tokenIds. $mask has the same shape: 1 for a token, 0 for padding. */
    public function encode(DeviceArray $tokenIds, DeviceArray $mask): DeviceArray
    {
        [$batchSize, $tokenCount] = $tokenIds->shape;
        $scoreMask = ($mask->reshape([$batchSize, 1, 1, $tokenCount]) - 1) * 1e4;
        $splitHeads = static fn (DeviceArray $x): DeviceArray
            => $x->reshape([$batchSize, $tokenCount, self::HEAD_COUNT, -1])->transpose([0, 2, 1, 3]);

        $x = $this->tokenEmbeddings->take($tokenIds) + $this->positionEmbeddings->slice(0, $tokenCount);
        $x = layerNorm($x, ...$this->embeddingNorm);
        foreach ($this->layers as $layer) {
            $query = $splitHeads(linear($x, ...$layer['query']));
            $key = $splitHeads(linear($x, ...$layer['key']));
            $value = $splitHeads(linear($x, ...$layer['value']));
            $context = DeviceArray::attention($query, $key, $value, $scoreMask);
            $context = $context->transpose([0, 2, 1, 3])->reshape($x->shape);
            $x = layerNorm($x + linear($context, ...$layer['output']), ...$layer['attentionNorm']);
            $hidden = gelu(linear($x, ...$layer['up']));
            $x = layerNorm($x + linear($hidden, ...$layer['down']), ...$layer['outputNorm']);
        }

        $weights = $mask->reshape([$batchSize, $tokenCount, 1]);
        return ($x * $weights)->sum(1) / $weights->sum(1);
    }

    /** @param list<int> $shape */
    private function generateWeights(array $shape, float $mean = 0): DeviceArray
    {
        return generateInput($shape, $this->type, $this->seed++, 0.0625, $mean);
    }

    /** @return array{DeviceArray, DeviceArray} */
    private function generateLinear(int $inputWidth, int $outputWidth): array
    {
        return [$this->generateWeights([$inputWidth, $outputWidth]), $this->generateWeights([$outputWidth])];
    }

    /** @return array{DeviceArray, DeviceArray} */
    private function generateNorm(): array
    {
        return [$this->generateWeights([self::WIDTH], mean: 1), $this->generateWeights([self::WIDTH])];
    }
}

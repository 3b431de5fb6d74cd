<?php

declare(strict_types=1);

namespace OpenCL\Search\Encoder;

use OpenCL\DeviceArray;

/**
 * The forward pass of BERT.
 *
 * @internal
 */
final readonly class Bert
{
    /** @param array<DeviceArray> $weights from BertLoader */
    public function __construct(
        public array $weights,
        public int $layerCount,
        public int $headCount,
        public float $epsilon,
    ) {
    }

    /**
     * @param list<list<int>> $tokenIds [text, token]
     * @return DeviceArray [text, token, dimension]
     */
    public function embedTokens(array $tokenIds): DeviceArray
    {
        return $this->weights['words']->take($tokenIds);
    }

    /**
     * @param DeviceArray $tokens from embedTokens()
     * @param ?DeviceArray $isToken [text, token], false for padding
     * @return DeviceArray [text, token, dimension]
     */
    public function computeStates(DeviceArray $tokens, ?DeviceArray $isToken): DeviceArray
    {
        [$textCount, $tokenCount] = $tokens->shape;
        $mask = $isToken?->reshape([$textCount, 1, 1, $tokenCount]);
        $positions = $this->weights['positions']->slice(0, $tokenCount);
        $states = $tokens->add($positions)->reshape([$textCount * $tokenCount, -1]);
        $states = $this->applyNorm('embeddings', $states);

        for ($layer = 0; $layer < $this->layerCount; $layer++) {
            [$query, $key, $value] = $this->applyLinear("$layer.qkv", $states)
                ->reshape([$textCount, $tokenCount, 3 * $this->headCount, -1])
                ->transpose([0, 2, 1, 3])
                ->split(3, axis: 1);
            $context = DeviceArray::attention($query, $key, $value, $mask)->transpose([0, 2, 1, 3]);
            $states = $this->applyLinear("$layer.attention", $context->reshape($states->shape))->add($states);
            $states = $this->applyNorm("$layer.attention", $states);
            $hidden = $this->applyLinear("$layer.intermediate", $states)->gelu();
            $states = $this->applyNorm("$layer.output", $this->applyLinear("$layer.output", $hidden)->add($states));
        }
        return $states->reshape([$textCount, $tokenCount, -1]);
    }

    private function applyLinear(string $name, DeviceArray $inputs): DeviceArray
    {
        $products = $inputs->matmul($this->weights["$name.weight"]->transpose());
        assert($products instanceof DeviceArray);
        return $products->add($this->weights["$name.bias"]);
    }

    private function applyNorm(string $name, DeviceArray $inputs): DeviceArray
    {
        [$weight, $bias] = [$this->weights["$name.norm.weight"], $this->weights["$name.norm.bias"]];
        return $inputs->layerNorm($weight, $bias, $this->epsilon);
    }
}

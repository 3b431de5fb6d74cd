<?php

declare(strict_types=1);

namespace OpenCL\Search\Encoder;

use OpenCL\DeviceArray;

/**
 * Builds a Bert from config.json and model.safetensors.
 *
 * @internal
 */
final class BertLoader
{
    /** @var array<mixed> */
    private readonly array $config;

    /** @var array<DeviceArray> */
    private array $tensors = [];

    public function __construct(private readonly ModelDirectory $directory)
    {
        $this->config = $directory->readJson('config.json');
        $directory->checkSetting('model_type', $this->config['model_type'] ?? null, ['bert']);
        $defaults = ['hidden_act' => 'gelu', 'position_embedding_type' => 'absolute', 'is_decoder' => false];
        foreach ($defaults as $name => $value) {
            $directory->checkSetting($name, $this->config[$name] ?? $value, [$value]);
        }
    }

    public function getCount(string $name): int
    {
        return $this->directory->checkCount($name, $this->config[$name] ?? null);
    }

    public function load(): Bert
    {
        $width = $this->getCount('hidden_size');
        $intermediateWidth = $this->getCount('intermediate_size');
        $headCount = $this->getCount('num_attention_heads');
        $layerCount = $this->getCount('num_hidden_layers');
        if ($width % $headCount !== 0) {
            throw $this->directory->createError("num_attention_heads, $headCount, must divide hidden_size, $width");
        }
        $path = $this->directory->requireFile('model.safetensors');
        // A checkpoint with a task's head has a prefix, and one from TensorFlow has other names in LayerNorm
        foreach (DeviceArray::fromSafetensors($path, mapped: true) as $name => $tensor) {
            $name = preg_replace(['/^bert\./', '/gamma$/', '/beta$/'], ['', 'weight', 'bias'], "$name");
            $this->tensors[$name] = $tensor;
        }

        $getEmbeddings = fn (string $name, string $countName): DeviceArray
            => $this->getTensor("embeddings.{$name}_embeddings.weight", [$this->getCount($countName), $width]);
        $weights = [
            'words' => $getEmbeddings('word', 'vocab_size'),
            // Every token of a single text has type 0
            'positions' => $getEmbeddings('position', 'max_position_embeddings')
                ->add($getEmbeddings('token_type', 'type_vocab_size')->slice(0, 1)),
            ...$this->getModule('embeddings.norm', ['embeddings.LayerNorm'], [$width]),
        ];
        // The query, key and value are one product, since launches dominate on a GPU
        $modules = [
            'qkv' => [['attention.self.query', 'attention.self.key', 'attention.self.value'], [$width, $width]],
            'attention' => [['attention.output.dense'], [$width, $width]],
            'attention.norm' => [['attention.output.LayerNorm'], [$width]],
            'intermediate' => [['intermediate.dense'], [$intermediateWidth, $width]],
            'output' => [['output.dense'], [$width, $intermediateWidth]],
            'output.norm' => [['output.LayerNorm'], [$width]],
        ];
        for ($layer = 0; $layer < $layerCount; $layer++) {
            foreach ($modules as $name => [$sources, $shape]) {
                $sources = array_map(static fn (string $source): string => "encoder.layer.$layer.$source", $sources);
                $weights += $this->getModule("$layer.$name", $sources, $shape);
            }
        }
        return new Bert($weights, $layerCount, $headCount, (float) ($this->config['layer_norm_eps'] ?? 1e-12));
    }

    /**
     * Returns the weight and bias of module $name: those of $sources, concatenated.
     *
     * @param list<string> $sources
     * @param list<int> $weightShape
     * @return array<string, DeviceArray>
     */
    private function getModule(string $name, array $sources, array $weightShape): array
    {
        $parameters = [];
        foreach (['weight' => $weightShape, 'bias' => [$weightShape[0]]] as $parameter => $shape) {
            $getPart = fn (string $source): DeviceArray => $this->getTensor("$source.$parameter", $shape);
            $parts = array_map($getPart, $sources);
            $parameters["$name.$parameter"] = count($parts) === 1 ? $parts[0] : DeviceArray::concatenate($parts);
        }
        return $parameters;
    }

    /** @param list<int> $shape */
    private function getTensor(string $name, array $shape): DeviceArray
    {
        $tensor = $this->tensors[$name] ?? throw $this->directory->createError("the tensor $name is missing");
        $this->directory->checkSetting("the type of $name", $tensor->type, ['float', 'half', 'bfloat16', 'double']);
        if ($tensor->shape !== $shape) {
            throw $this->directory->createError(
                sprintf('%s has the shape %s, not %s', $name, json_encode($tensor->shape), json_encode($shape)),
            );
        }
        return $tensor->astype('float');
    }
}

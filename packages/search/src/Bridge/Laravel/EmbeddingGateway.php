<?php

declare(strict_types=1);

namespace OpenCL\Search\Bridge\Laravel;

use InvalidArgumentException;
use Laravel\Ai\Contracts\Gateway\EmbeddingGateway as EmbeddingGatewayContract;
use Laravel\Ai\Contracts\Providers\EmbeddingProvider as EmbeddingProviderContract;
use Laravel\Ai\Responses\Data\Meta;
use Laravel\Ai\Responses\Data\Usage;
use Laravel\Ai\Responses\EmbeddingsResponse;
use OpenCL\Search\TextEncoder;

/** The name of a model is the path of its directory. */
final class EmbeddingGateway implements EmbeddingGatewayContract
{
    public function generateEmbeddings(
        EmbeddingProviderContract $provider,
        string $model,
        array $inputs,
        int $dimensions,
        int $timeout = 30,
        array $providerOptions = [],
    ): EmbeddingsResponse {
        $encoder = TextEncoder::fromDirectory($model);
        if ($dimensions !== 0 && $dimensions !== $encoder->dimensions) {
            throw new InvalidArgumentException("The model $model has $encoder->dimensions dimensions, not $dimensions");
        }
        $requireText = static fn (mixed $input): string => is_string($input)
            ? $input
            : throw new InvalidArgumentException('An input must be a string, not ' . get_debug_type($input));
        $embeddings = $encoder->encode(array_map($requireText, $inputs))->toArray();
        return new EmbeddingsResponse($embeddings, new Usage(), new Meta($provider->name(), $model));
    }
}

<?php

declare(strict_types=1);

namespace OpenCL\Search\Bridge\Laravel;

use Illuminate\Contracts\Events\Dispatcher;
use InvalidArgumentException;
use Laravel\Ai\Contracts\Providers\EmbeddingProvider as EmbeddingProviderContract;
use Laravel\Ai\Providers\Concerns\GeneratesEmbeddings;
use Laravel\Ai\Providers\Concerns\HasEmbeddingGateway;
use Laravel\Ai\Providers\Provider;
use OpenCL\Search\TextEncoder;

final class EmbeddingProvider extends Provider implements EmbeddingProviderContract
{
    use GeneratesEmbeddings;
    use HasEmbeddingGateway;

    /** @param array<mixed> $config */
    public function __construct(protected array $config, protected Dispatcher $events)
    {
        $this->embeddingGateway = new EmbeddingGateway();
    }

    public function providerCredentials(): array
    {
        return [];
    }

    public function defaultEmbeddingsModel(): string
    {
        return $this->config['model']
            ?? throw new InvalidArgumentException("The provider {$this->name()} needs a directory as its \"model\"");
    }

    /** With the key "dimensions", faked embeddings need no model. */
    public function defaultEmbeddingsDimensions(): int
    {
        return $this->config['dimensions'] ?? TextEncoder::fromDirectory($this->defaultEmbeddingsModel())->dimensions;
    }

    protected function supportsNativeEmbeddingDimensions(): bool
    {
        return true;
    }
}

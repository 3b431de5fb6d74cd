<?php

declare(strict_types=1);

namespace OpenCL\Search\Bridge\Laravel;

use Illuminate\Contracts\Container\Container;
use Illuminate\Support\ServiceProvider;
use Laravel\Ai\AiManager;

/** Adds the driver `opencl` to Laravel AI, if the application uses that package. */
final class SearchServiceProvider extends ServiceProvider
{
    public function boot(): void
    {
        $createProvider = fn (Container $app, array $config): EmbeddingProvider
            => new EmbeddingProvider($config, $app->make('events'));
        $this->callAfterResolving(
            AiManager::class,
            static fn (AiManager $manager): AiManager => $manager->extend('opencl', $createProvider),
        );
    }
}

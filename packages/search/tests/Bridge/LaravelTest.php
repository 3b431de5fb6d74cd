<?php

declare(strict_types=1);

namespace OpenCL\Search\Tests\Bridge;

use Illuminate\Config\Repository;
use Illuminate\Foundation\Application;
use Illuminate\Support\Facades\Facade;
use InvalidArgumentException;
use Laravel\Ai\AiServiceProvider;
use Laravel\Ai\Embeddings;
use OpenCL\Search\Tests\Support\TestCase;
use PHPUnit\Framework\Attributes\RequiresPhp;

#[RequiresPhp('>= 8.3.0')]
final class LaravelTest extends TestCase
{
    public function testGeneratesEmbeddingsThroughTheDiscoveredDriver(): void
    {
        $app = new Application($this->directory);
        // Replaces all of the package's default providers, so that none can be contacted
        $providers = ['local' => ['driver' => 'opencl', 'model' => self::getModelPath()]];
        $config = ['default_for_embeddings' => 'local', 'providers' => $providers];
        $app->instance('config', new Repository(['ai' => $config]));
        Facade::setFacadeApplication($app);
        $app->register(self::readJson(__DIR__ . '/../../composer.json')['extra']['laravel']['providers'][0]);
        $app->register(AiServiceProvider::class);
        $app->boot();

        $response = Embeddings::for(['hello', 'brown fox'])->generate();
        self::assertSame(self::loadEncoder()->encode(['hello', 'brown fox'])->toArray(), $response->embeddings);
        self::assertSame('local', $response->meta->provider);
        $generate = fn () => Embeddings::for(['hello'])->dimensions(1536)->generate();
        self::assertThrows(InvalidArgumentException::class, 'has 48 dimensions, not 1536', $generate);
    }
}

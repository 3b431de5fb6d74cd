<?php

declare(strict_types=1);

namespace OpenCL\Search\Bridge\Symfony;

use OpenCL\Search\TextEncoder;
use Symfony\AI\Platform\Model;
use Symfony\AI\Platform\ModelClientInterface;
use Symfony\AI\Platform\Result\InMemoryRawResult;
use Symfony\AI\Platform\Result\RawResultInterface;
use Symfony\AI\Platform\Result\VectorResult;
use Symfony\AI\Platform\ResultConverterInterface;
use Symfony\AI\Platform\Vector\Vector;

/** @internal */
final class ModelClient implements ModelClientInterface, ResultConverterInterface
{
    /** @param array<string, string> $directories by model name */
    public function __construct(private readonly array $directories)
    {
    }

    public function supports(Model $model): bool
    {
        return isset($this->directories[$model->getName()]);
    }

    public function request(Model $model, array|string $payload, array $options = []): RawResultInterface
    {
        $encoder = TextEncoder::fromDirectory($this->directories[$model->getName()]);
        return new InMemoryRawResult(['embeddings' => $encoder->encode((array) $payload)->toArray()]);
    }

    public function convert(RawResultInterface $result, array $options = []): VectorResult
    {
        $createVector = static fn (array $embedding): Vector => new Vector(array_values($embedding));
        return new VectorResult(array_map($createVector, $result->getData()['embeddings']));
    }

    public function getTokenUsageExtractor(): null
    {
        return null;
    }
}

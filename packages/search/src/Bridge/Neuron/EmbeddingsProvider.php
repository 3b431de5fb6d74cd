<?php

declare(strict_types=1);

namespace OpenCL\Search\Bridge\Neuron;

use NeuronAI\RAG\Document;
use NeuronAI\RAG\Embeddings\AbstractEmbeddingsProvider;
use OpenCL\Search\TextEncoder;

final class EmbeddingsProvider extends AbstractEmbeddingsProvider
{
    public function __construct(private readonly TextEncoder $encoder)
    {
    }

    public function embedText(string $text): array
    {
        return $this->encoder->encode([$text])->toArray()[0];
    }

    public function embedDocuments(array $documents): array
    {
        $texts = array_map(static fn (Document $document): string => $document->getContent(), $documents);
        $this->assignEmbeddings(array_values($documents), $this->encoder->encode($texts)->toArray());
        return $documents;
    }
}

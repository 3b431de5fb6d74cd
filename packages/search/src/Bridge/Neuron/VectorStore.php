<?php

declare(strict_types=1);

namespace OpenCL\Search\Bridge\Neuron;

use InvalidArgumentException;
use NeuronAI\Exceptions\VectorStoreException;
use NeuronAI\RAG\Document;
use NeuronAI\RAG\Schema\DocumentSchema;
use NeuronAI\RAG\VectorStore\Filter\Filter;
use NeuronAI\RAG\VectorStore\Filter\FilterExpression;
use NeuronAI\RAG\VectorStore\Filter\FilterGroup;
use NeuronAI\RAG\VectorStore\Filter\FilterOperator;
use NeuronAI\RAG\VectorStore\HasDocumentSchema;
use NeuronAI\RAG\VectorStore\SearchRequest;
use NeuronAI\RAG\VectorStore\VectorStoreInterface;
use OpenCL\Search\Metric;
use OpenCL\Search\SearchResult;
use OpenCL\Search\VectorIndex;

/** Stores a document's own fields in the metadata, under the names that Neuron reserves for them. */
final class VectorStore implements VectorStoreInterface
{
    use HasDocumentSchema;

    public function __construct(
        private readonly VectorIndex $index,
        private readonly int $topK = 4,
        ?DocumentSchema $schema = null,
    ) {
        $this->initializeSchema($schema);
    }

    public function addDocument(Document $document): self
    {
        return $this->addDocuments([$document]);
    }

    public function addDocuments(array $documents): self
    {
        $this->validateDocuments($documents);
        $metadata = array_map(static fn (Document $document): array => [
            'id' => $document->getId(),
            'content' => $document->getContent(),
            'sourceType' => $document->getSourceType(),
            'sourceName' => $document->getSourceName(),
            ...$document->getMetadata(),
        ], $documents);
        $embeddings = array_map(static fn (Document $document): ?array => $document->getEmbedding(), $documents);
        self::convertErrors(fn () => $this->index->upsert(array_column($metadata, 'id'), $embeddings, $metadata));
        return $this;
    }

    public function delete(FilterExpression $filters): self
    {
        $this->validateFilters($filters);
        self::convertErrors(fn (): int => $this->index->deleteMatching(self::convertFilter($filters)));
        return $this;
    }

    /** @return list<Document> without their embeddings */
    public function search(SearchRequest $request): array
    {
        $filter = [];
        if ($request->filters !== null) {
            $this->validateFilters($request->filters);
            $filter = self::convertFilter($request->filters);
        }
        $search = fn (): array => $this->index->search($request->embedding, $request->topK ?? $this->topK, $filter);
        return array_map($this->createDocument(...), self::convertErrors($search));
    }

    private function createDocument(SearchResult $result): Document
    {
        return (new Document($result->metadata['content']))
            ->setId($result->metadata['id'])
            ->setSourceType($result->metadata['sourceType'])
            ->setSourceName($result->metadata['sourceName'])
            ->setMetadata(array_diff_key($result->metadata, array_flip(DocumentSchema::RESERVED_FIELDS)))
            // Neuron's post-processors expect a higher score to be better
            ->setScore($this->index->metric === Metric::Euclidean ? 1 / (1 + $result->score) : $result->score);
    }

    /** @return array<mixed> */
    private static function convertFilter(FilterExpression $filter): array
    {
        if ($filter instanceof FilterGroup) {
            return ['$' . $filter->operator()->value => array_map(self::convertFilter(...), $filter->conditions())];
        }
        if (!$filter instanceof Filter) {
            throw new VectorStoreException(self::class . ' does not support ' . $filter::class);
        }
        $createEquality = static fn (mixed $value): array => [$filter->field => $value];
        return match ($filter->operator) {
            FilterOperator::Neq => [$filter->field => ['$ne' => $filter->value]],
            FilterOperator::ContainsAny => [$filter->field => ['$in' => $filter->value]],
            FilterOperator::ContainsAll => ['$and' => array_map($createEquality, (array) $filter->value)],
            default => [$filter->field => ['$' . $filter->operator->value => $filter->value]],
        };
    }

    /**
     * @template T
     * @param callable(): T $operation
     * @return T
     */
    private static function convertErrors(callable $operation): mixed
    {
        try {
            return $operation();
        } catch (InvalidArgumentException $error) {
            throw new VectorStoreException($error->getMessage(), previous: $error);
        }
    }
}

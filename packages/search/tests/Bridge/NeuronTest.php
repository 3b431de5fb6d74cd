<?php

declare(strict_types=1);

namespace OpenCL\Search\Tests\Bridge;

use NeuronAI\Chat\Messages\UserMessage;
use NeuronAI\Exceptions\VectorStoreException;
use NeuronAI\RAG\Document;
use NeuronAI\RAG\RAG;
use NeuronAI\RAG\Schema\DocumentField;
use NeuronAI\RAG\Schema\DocumentSchema;
use NeuronAI\RAG\VectorStore\Filter\Filter;
use NeuronAI\RAG\VectorStore\Filter\FilterGroup;
use NeuronAI\RAG\VectorStore\MemoryVectorStore;
use NeuronAI\RAG\VectorStore\SearchRequest;
use OpenCL\Search\Bridge\Neuron\EmbeddingsProvider;
use OpenCL\Search\Bridge\Neuron\VectorStore;
use OpenCL\Search\Tests\Support\TestCase;
use OpenCL\Search\VectorIndex;

final class NeuronTest extends TestCase
{
    public function testIndexesAndRetrievesThroughRag(): void
    {
        $index = new VectorIndex("$this->directory/index", 48);
        $rag = RAG::make()
            ->setEmbeddingsProvider(new EmbeddingsProvider(self::loadEncoder()))
            ->setVectorStore(new VectorStore($index, topK: 2));
        $createDocument = fn ($text, $source) => (new Document($text))->setSourceName($source);
        $rag->addDocuments(array_map($createDocument, ['hello world', 'brown fox', 'index'], ['a', 'b', 'b']));
        $rag->reindexBySource([$createDocument('vector search', 'b')]);

        $documents = $rag->resolveRetrieval()->retrieve(new UserMessage('vector search'));
        self::assertSame(['vector search', 'hello world'], array_map(fn ($item) => $item->getContent(), $documents));
        self::assertEqualsWithDelta(1, $documents[0]->getScore(), 1e-5);
        self::assertCount(2, $index);
    }

    public function testAgreesWithNeuronsMemoryStore(): void
    {
        $fields = [DocumentField::integer('year'), DocumentField::strings('tags'), DocumentField::boolean('is_draft')];
        $schema = DocumentSchema::of(...array_map(fn ($field) => $field->required()->filterable(), $fields));
        $documents = array_map(fn ($id) => (new Document("text $id"))
            ->setId($id % 2 ? $id : "id $id")
            ->setSourceName(['1.1', '1.10'][$id % 2])
            ->setEmbedding([mt_rand(-999, 999), mt_rand(-999, 999), mt_rand(-999, 999)])
            ->setMetadata(['year' => $id % 5, 'tags' => str_split("$id"), 'is_draft' => $id % 3 === 0]), range(1, 40));
        $expected = (new MemoryVectorStore(9, $schema))->addDocuments($documents);
        $actual = (new VectorStore(new VectorIndex("$this->directory/index", 3), 9, $schema))->addDocuments($documents);

        $filters = [
            null,
            Filter::eq('sourceName', '1.10'),
            Filter::neq('is_draft', true),
            Filter::in('year', [1, 2]),
            Filter::containsAny('tags', ['7', '8']),
            Filter::containsAll('tags', ['1', '2']),
            Filter::where('is_draft', false)->whereGreaterThan('year', 2),
            FilterGroup::or(Filter::lt('year', 1), FilterGroup::and(Filter::gte('year', 3), Filter::lte('year', 3))),
        ];
        $describe = fn ($documents) => array_map(fn ($item) => $item->setEmbedding(null)->jsonSerialize(), $documents);
        foreach ($filters as $filter) {
            $request = new SearchRequest([1, 2, 3], $filter);
            $expectedResults = $describe($expected->search($request));
            self::assertEqualsWithDelta($expectedResults, $describe($actual->search($request)), 1e-6);
        }
        $request = new SearchRequest([1, 2, 3], topK: 99);
        $findIds = fn ($store) => array_column($describe($store->delete($filters[3])->search($request)), 'id');
        self::assertSame($findIds($expected), $findIds($actual));

        $class = VectorStoreException::class;
        self::assertThrows($class, 'RawFilter', fn () => $actual->delete(Filter::raw(VectorStore::class, 'true')));
        self::assertThrows($class, 'shape [3]', fn () => $actual->search(new SearchRequest([1])));
    }
}

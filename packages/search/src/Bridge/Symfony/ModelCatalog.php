<?php

declare(strict_types=1);

namespace OpenCL\Search\Bridge\Symfony;

use Symfony\AI\Platform\Capability;
use Symfony\AI\Platform\Model;
use Symfony\AI\Platform\ModelCatalog\AbstractModelCatalog;

/** @internal */
final class ModelCatalog extends AbstractModelCatalog
{
    /** @param list<string> $modelNames */
    public function __construct(array $modelNames)
    {
        $capabilities = [Capability::INPUT_TEXT, Capability::INPUT_MULTIPLE, Capability::EMBEDDINGS];
        $this->models = array_fill_keys($modelNames, ['class' => Model::class, 'capabilities' => $capabilities]);
    }
}

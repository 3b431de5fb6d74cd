<?php

declare(strict_types=1);

namespace OpenCL\Search\Bridge\Symfony;

use Symfony\AI\Platform\Platform;
use Symfony\AI\Platform\Provider;
use Symfony\Contracts\EventDispatcher\EventDispatcherInterface;

final class Factory
{
    /** @param array<string, string> $directories the directory of each model, by a name of your choice */
    public static function createProvider(array $directories, ?EventDispatcherInterface $dispatcher = null): Provider
    {
        $client = new ModelClient($directories);
        $catalog = new ModelCatalog(array_keys($directories));
        return new Provider('opencl', [$client], [$client], $catalog, eventDispatcher: $dispatcher);
    }

    /** @param array<string, string> $directories the directory of each model, by a name of your choice */
    public static function createPlatform(array $directories, ?EventDispatcherInterface $dispatcher = null): Platform
    {
        return new Platform([self::createProvider($directories, $dispatcher)], eventDispatcher: $dispatcher);
    }
}

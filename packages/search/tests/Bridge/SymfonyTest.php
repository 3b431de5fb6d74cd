<?php

declare(strict_types=1);

namespace OpenCL\Search\Tests\Bridge;

use OpenCL\Search\Bridge\Symfony\Factory;
use OpenCL\Search\Tests\Support\TestCase;
use Symfony\AI\Platform\Capability;
use Symfony\AI\Platform\Exception\ModelNotFoundException;

final class SymfonyTest extends TestCase
{
    public function testInvokesAModelByName(): void
    {
        $platform = Factory::createPlatform(['small' => self::getModelPath()]);
        $getData = fn ($row) => $row->getData();
        $embed = fn ($input) => array_map($getData, $platform->invoke('small', $input)->asVectors());
        $expected = self::loadEncoder()->encode(['hello', 'brown fox'])->toArray();

        self::assertSame($expected, $embed(['hello', 'brown fox']));
        self::assertEqualsWithDelta([$expected[0]], $embed('hello'), 1e-5);
        self::assertTrue($platform->getModelCatalog()->getModel('small')->supports(Capability::INPUT_MULTIPLE));
        self::assertThrows(ModelNotFoundException::class, 'large', fn () => $platform->invoke('large', 'hello'));
    }
}

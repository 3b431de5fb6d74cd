<?php

declare(strict_types=1);

namespace OpenCL\Search\Encoder;

use OpenCL\DeviceArray;

/**
 * Keeps a Model across the requests of a worker, until one of its files changes.
 *
 * @internal
 */
final class ModelCache
{
    /** Of the serialized classes. A worker may outlive a deployment, or serve several applications. */
    private const FORMAT_VERSION = 3;

    public static function getModel(ModelDirectory $directory): Model
    {
        $key = 'opencl/search model ' . self::FORMAT_VERSION . " $directory->path";
        for ($attempt = 0;; $attempt++) {
            $values = DeviceArray::persistent($key, static fn (): array => self::loadValues($directory));
            ['settings' => $serialized, 'vocabulary' => $vocabulary] = array_filter($values, is_string(...));
            [$fileNames, $fingerprint, $tokenizerSettings, $bertSettings, $settings] = unserialize($serialized);
            if ($attempt > 0 || $fingerprint === $directory->getFingerprint($fileNames)) {
                $tokenizer = new Tokenizer(new Vocabulary($vocabulary), ...$tokenizerSettings);
                $bert = new Bert(array_filter($values, is_object(...)), ...$bertSettings);
                return new Model($tokenizer, $bert, ...$settings);
            }
            DeviceArray::forget($key);
        }
    }

    /** @return array<DeviceArray|string> the weights, the vocabulary, and all else serialized */
    private static function loadValues(ModelDirectory $directory): array
    {
        $model = Model::load($directory);
        $settings = serialize([
            $directory->fileNames,
            $directory->getFingerprint($directory->fileNames),
            $model->tokenizer->getSettings(),
            [$model->bert->layerCount, $model->bert->headCount, $model->bert->epsilon],
            [$model->pooling, $model->normalizes, $model->prompt],
        ]);
        return ['settings' => $settings, 'vocabulary' => $model->tokenizer->vocabulary->bytes] + $model->bert->weights;
    }
}

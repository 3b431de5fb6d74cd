<?php

/**
 * Trains a network of two layers to classify points, by gradient descent on all of them at once. The data never
 * leaves the device; only the loss is read back.
 *
 * Usage: php network.php [SAMPLES [STEPS [HIDDEN]]]
 */

declare(strict_types=1);

use OpenCL\DeviceArray;

const INPUTS = 32;
const CLASSES = 10;
const LEARNING_RATE = 1.0;

/**
 * A point's class is the random direction with the largest absolute projection, which one layer cannot learn.
 *
 * @return array{DeviceArray, DeviceArray} the points, and their one-hot labels
 */
function generateLabeledPoints(int $count): array
{
    $points = DeviceArray::normal([$count, INPUTS], 'float', seed: 1);
    $directions = DeviceArray::normal([INPUTS, CLASSES], 'float', seed: 2);
    $classes = $points->matmul($directions)->abs()->argmax(1, true);
    return [$points, $classes->eq(DeviceArray::arange(0, CLASSES, 1, 'long'))->astype('float')->compute()];
}

/** @return list<DeviceArray> the weights and the biases of each layer */
function createNetwork(int $hidden): array
{
    return [
        (DeviceArray::normal([INPUTS, $hidden], 'float', seed: 3) * sqrt(2 / INPUTS))->compute(),
        DeviceArray::zeros($hidden, 'float')->compute(),
        (DeviceArray::normal([$hidden, CLASSES], 'float', seed: 4) * sqrt(1 / $hidden))->compute(),
        DeviceArray::zeros(CLASSES, 'float')->compute(),
    ];
}

/**
 * @param list<DeviceArray> $network
 * @return array{list<DeviceArray>, DeviceArray} the updated network, and the class probabilities before the update
 */
function applyGradientStep(array $network, DeviceArray $points, DeviceArray $labels): array
{
    [$weights1, $biases1, $weights2, $biases2] = $network;

    $hidden = ($points->matmul($weights1) + $biases1)->maximum(0);
    $probabilities = ($hidden->matmul($weights2) + $biases2)->softmax();

    $errors2 = $probabilities - $labels;
    $errors1 = $hidden->gt(0)->where($errors2->matmul($weights2->transpose()), 0);
    $gradients = [
        $points->transpose()->matmul($errors1),
        $errors1->sum(0),
        $hidden->transpose()->matmul($errors2),
        $errors2->sum(0),
    ];

    $rate = LEARNING_RATE / count($points);
    foreach ($gradients as $i => $gradient) {
        $network[$i] = ($network[$i] - $rate * $gradient)->compute();
    }
    return [$network, $probabilities];
}

/**
 * @param list<DeviceArray> $network
 * @return array<int, float> the cross-entropy at every tenth step and the last
 */
function train(array $network, DeviceArray $points, DeviceArray $labels, int $steps): array
{
    $losses = [];
    for ($step = 0; $step < $steps; $step++) {
        [$network, $probabilities] = applyGradientStep($network, $points, $labels);
        // Reading a scalar waits for the device
        if ($step % 10 === 0 || $step === $steps - 1) {
            $losses[$step] = -($probabilities * $labels)->sum(1)->log()->mean();
        }
    }
    return $losses;
}

if (realpath($_SERVER['SCRIPT_FILENAME']) === __FILE__) {
    [$points, $labels] = generateLabeledPoints(max(1, (int) ($argv[1] ?? 16384)));
    $network = createNetwork(max(1, (int) ($argv[3] ?? 128)));
    foreach (train($network, $points, $labels, (int) ($argv[2] ?? 100)) as $step => $loss) {
        printf("Step %3d: loss %.3f\n", $step, $loss);
    }
}

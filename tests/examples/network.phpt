--TEST--
examples/network.php matches the loss and gradient of a PHP reference, and its loss decreases
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';
require __DIR__ . '/../../examples/network.php';

function apply_layer($inputs, $weights, $biases)
{
    $outputs = array_map('floatval', $biases);
    foreach ($inputs as $i => $input) {
        foreach ($weights[$i] as $j => $weight) {
            $outputs[$j] += $input * $weight;
        }
    }
    return $outputs;
}

function compute_loss($network, $points, $labels)
{
    $sum = 0;
    foreach ($points as $i => $point) {
        $hidden = array_map(fn ($x) => max($x, 0), apply_layer($point, $network[0], $network[1]));
        $scores = apply_layer($hidden, $network[2], $network[3]);
        $sum += log(array_sum(array_map('exp', $scores))) - $scores[array_search(1, $labels[$i])];
    }
    return $sum / count($points);
}

function flatten_network($network)
{
    return [...array_merge(...$network[0]), ...$network[1], ...array_merge(...$network[2]), ...$network[3]];
}

[$points, $labels] = generateLabeledPoints(20);
$network = createNetwork(4);
$parameters = json_decode(json_encode($network));
$data = [$points->toArray(), $labels->toArray()];
$loss = compute_loss($parameters, ...$data);

// The expected value of each parameter after one step, from a finite-difference gradient
$expected = [];
array_walk_recursive($parameters, function (&$parameter) use (&$parameters, &$expected, $data, $loss) {
    $start = $parameter;
    $parameter += 1e-7;
    $expected[] = $start - LEARNING_RATE * (compute_loss($parameters, ...$data) - $loss) / 1e-7;
    $parameter = $start;
});
$actual = flatten_network(json_decode(json_encode(applyGradientStep($network, $points, $labels)[0])));
print_json([count($actual), array_sum(array_map(fn ($a, $b) => abs($a - $b), $actual, $expected)) < 1e-3]);

$losses = train($network, $points, $labels, 12);
print_json([array_keys($losses), abs($losses[0] - $loss) < 1e-4, $losses[11] < $losses[0] / 2]);
?>
--EXPECT--
[182,true]
[[0,10,11],true,true]

--TEST--
examples/nbody.php matches a PHP reference when the last work-group is partial
--EXTENSIONS--
opencl
--FILE--
<?php

function advance_bodies($bodies)
{
    $moved = $bodies;
    foreach ($bodies as $i => $body) {
        foreach ($bodies as $other) {
            $displacement = array_map(fn ($a, $b) => $a - $b, $other['position'], $body['position']);
            $force_factor = $other['mass'] / ($displacement[0] ** 2 + $displacement[1] ** 2 + $displacement[2] ** 2 + SOFTENING) ** 1.5;
            foreach ($displacement as $axis => $distance) {
                $moved[$i]['velocity'][$axis] += TIME_STEP * $force_factor * $distance;
            }
        }
        foreach ($moved[$i]['velocity'] as $axis => $speed) {
            $moved[$i]['position'][$axis] += TIME_STEP * $speed;
        }
    }
    return $moved;
}

function flatten_body($body)
{
    return [...$body['position'], ...$body['velocity'], $body['mass']];
}

$argv = ['nbody.php', '150', '3'];
require __DIR__ . '/../../examples/nbody.php';

foreach (advance_bodies(advance_bodies(advance_bodies(createBodies(150)->toArray()))) as $i => $body) {
    // The negated comparison also fails for NaN
    $error = array_sum(array_map(fn ($a, $b) => abs($a - $b), flatten_body($body), flatten_body($bodies[$i])));
    if (!($error < 1e-5)) {
        echo "Body $i is off by $error\n";
    }
}
var_dump($nanoseconds > 0);
?>
--EXPECTF--
150 bodies, 3 steps, %f ms a step on the device
%f million interactions a second
The first body is now at (%f, %f, %f)
bool(true)

<?php

/**
 * Simulates heat diffusion in a square plate with two heaters and cold edges, and draws the temperature. Needs GD.
 *
 * Usage: php heat.php [OUTPUT.png [SIZE [STEPS]]]
 */

declare(strict_types=1);

use OpenCL\DeviceArray;

[, $path, $size, $steps] = $argv + [1 => 'heat.png', 256, 4000];

$x = DeviceArray::linspace(0, 1, (int) $size, 'float');
$y = $x[':, None'];
$heaters = ($x - 0.3)->hypot($y - 0.35)->lt(0.1) | (($x - 0.7)->abs()->lt(0.03) & ($y - 0.6)->abs()->lt(0.25));
$u = $heaters->astype('float');

for ($step = 0; $step < $steps; $step++) {
    $neighbors = $u[':-2, 1:-1'] + $u['2:, 1:-1'] + $u['1:-1, :-2'] + $u['1:-1, 2:'];
    // The explicit scheme is stable for a coefficient of up to 0.25
    $u['1:-1, 1:-1'] += 0.2 * ($neighbors - 4 * $u['1:-1, 1:-1']);
    $u[$heaters] = 1;
}

// From black through red and yellow to white
$colors = (3 * $u['..., None'] - DeviceArray::from([0, 1, 2], 'float'))->clip(0, 1);
imagepng((255 * $colors)->astype('uchar')->toGd(), $path) || exit(1);
printf("Mean temperature: %.4f\nPicture: %s\n", $u->mean(), $path);

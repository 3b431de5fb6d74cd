<?php

/**
 * Prices a European call option by simulation, with no kernel to write, and compares it with the closed formula.
 *
 * Usage: php monte_carlo.php [PATHS]
 */

declare(strict_types=1);

use OpenCL\DeviceArray;

const SPOT = 100.0;
const STRIKE = 105.0;
const RATE = 0.03;
const VOLATILITY = 0.2;
const YEARS = 1.0;

/** Returns the discounted payoff of each path as a lazy array. No kernel runs until a reduction needs it. */
function simulatePayoffs(int $paths, int $seed): DeviceArray
{
    $drift = (RATE - VOLATILITY ** 2 / 2) * YEARS;
    $prices = SPOT * ($drift + VOLATILITY * sqrt(YEARS) * DeviceArray::normal($paths, 'float', $seed))->exp();
    return ($prices - STRIKE)->maximum(0) * exp(-RATE * YEARS);
}

/** Returns the standard normal cumulative distribution function at $x, by its power series. */
function computeNormalCdf(float $x): float
{
    $sum = $term = $x;
    for ($n = 3; abs($term) > 1e-17; $n += 2) {
        $term *= $x * $x / $n;
        $sum += $term;
    }
    return 0.5 + $sum * exp(-$x * $x / 2) / sqrt(2 * M_PI);
}

function computeBlackScholes(): float
{
    $spread = VOLATILITY * sqrt(YEARS);
    $distance = (log(SPOT / STRIKE) + RATE * YEARS) / $spread + $spread / 2;
    return SPOT * computeNormalCdf($distance) - STRIKE * exp(-RATE * YEARS) * computeNormalCdf($distance - $spread);
}

$paths = max(2, (int) ($argv[1] ?? 50_000_000));

// Each reduction regenerates the same random numbers inside its kernel, so the paths are never materialized
$price = simulatePayoffs($paths, seed: 1)->mean();
$error = sqrt(((simulatePayoffs($paths, seed: 1) - $price) ** 2)->mean() / ($paths - 1));

printf("Simulated on %d paths: %.4f, with a standard error of %.4f\n", $paths, $price, $error);
printf("Black and Scholes's formula: %.4f\n", computeBlackScholes());

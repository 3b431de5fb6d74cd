<?php

// Returns a factory for each example, which returns null if the example cannot run on this machine.
// The inputs are small, so that start-up dominates the time.

declare(strict_types=1);

use OpenCL\Bench\Example;
use OpenCL\Bench\Script;

require __DIR__ . '/../examples/png.php';

/** Returns the palette indices of a file written by encodePng(), with a filter byte of 0 before each row. */
function readPngRows(string $path): string
{
    $png = (string) file_get_contents($path);

    return (string) gzuncompress(substr($png, strpos($png, 'IDAT') + 4));
}

/**
 * @param array<float> $first
 * @param array<float> $second
 */
function computeDot(array $first, array $second): float
{
    return array_sum(array_map(static fn (float $a, float $b): float => $a * $b, $first, $second));
}

return [
    'blur' => static function (string $scratchDirectory): ?Example {
        if (!extension_loaded('gd')) {
            return null;
        }
        // Vertical stripes, so that each column of the blurred image has one color
        $stripes = random_bytes(256);
        $grays = implode(array_map(static fn (int $gray): string => str_repeat(chr($gray), 3), range(0, 255)));
        file_put_contents("$scratchDirectory/stripes.png", encodePng(str_repeat($stripes, 256), 256, $grays));
        $weights = array_map(static fn (int $i): float => exp(-$i * $i / 8), range(-6, 6));

        $isCorrect = static function (Script $script) use ($stripes, $weights): bool {
            $image = imagecreatefrompng("$script->directory/blurred.png")
                ?: throw new RuntimeException('cannot read blurred.png');
            $error = static fn (int $x): float => abs((imagecolorat($image, $x, $x) & 0xff)
                - computeDot($weights, unpack('C13', $stripes, $x - 6) ?: []) / array_sum($weights));
            return max(array_map($error, range(6, 249))) < 1.5;
        };
        return new Example('Wrote', ["$scratchDirectory/stripes.png", 'blurred.png', 2], $isCorrect, needsGd: true);
    },

    'event_loop' => static function (): Example {
        $limit = random_int(9000, 10_000);
        $isPrime = array_fill(2, $limit - 2, true);
        for ($n = 2; $n * $n < $limit; $n++) {
            $isPrime = array_diff_key($isPrime, array_flip(range($n * $n, $limit + $n, $n)));
        }
        $expected = sprintf('There are %d primes below %d', count($isPrime), $limit);

        $isCorrect = static fn (Script $script): bool => str_contains($script->output, $expected);
        return new Example('primes', [$limit], $isCorrect);
    },

    // The implementations generate different points, at about 5.7 from their cluster's center and 18 from the mean
    'kmeans' => static fn (): Example => new Example('Points', [2000], static function (Script $script): bool {
        $distance = $script->parseNumbers()[16];
        return array_sum(array_slice($script->parseNumbers(), 0, 16)) === 2000.0 && $distance > 5 && $distance < 14;
    }),

    'mandelbrot' => static fn (): Example => new Example(
        'OpenCL:',
        ['set.png', random_int(90, 100)],
        static fn (Script $script, Script $other): bool
            => readPngRows("$script->directory/set.png") === readPngRows("$other->directory/set.png")
            && $script->parseNumbers('/Agreement: ([\d.]+)/') > [80],
    ),

    'monte_carlo' => static fn (): Example => new Example(
        'Simulated',
        [random_int(90_000, 100_000)],
        static function (Script $script): bool {
            [, $price, $error, $formula] = $script->parseNumbers();
            return $error > 0.03 && $error < 0.05 && abs($price - $formula) < 5 * $error;
        },
    ),

    'nbody' => static fn (): Example => new Example(
        'bodies',
        [random_int(200, 256)],
        static function (Script $script, Script $other): bool {
            $position = array_slice($script->parseNumbers(), 4);
            $otherPosition = array_slice($other->parseNumbers(), 4);
            $difference = array_map(static fn (float $a, float $b): float => $a - $b, $position, $otherPosition);
            return count($difference) === 3 && computeDot($difference, $difference) < 1e-7;
        },
    ),

    'network' => static fn (): Example => new Example('Step', [256, 20], static function (Script $script): bool {
        $losses = $script->parseNumbers('/loss ([\d.]+)/');
        return count($losses) === 3 && $losses[2] < 0.8 * $losses[0];
    }),
];

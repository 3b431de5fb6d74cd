<?php

/**
 * Draws the spectrogram of a synthetic sound: a rising tone, a siren and noise. Time runs right, and frequency up.
 *
 * Usage: php spectrogram.php [PATH [SECONDS]]
 */

declare(strict_types=1);

use OpenCL\DeviceArray;
use OpenCL\Fft;

require __DIR__ . '/png.php';

const SAMPLE_RATE = 8000;
const WINDOW_LENGTH = 512;
const HOP_LENGTH = 64;
const RANGE_DECIBELS = 70;

function synthesizeSound(float $seconds): DeviceArray
{
    $time = DeviceArray::arange(0, (int) ($seconds * SAMPLE_RATE), 1, 'float') / SAMPLE_RATE;
    // From 200 Hz to 2,200 Hz
    $risingTone = (2 * M_PI * (200 + 1000 / $seconds * $time) * $time)->sin();
    // 3,000 Hz, plus or minus 400 Hz once a second
    $siren = (2 * M_PI * 3000 * $time + 400 * (2 * M_PI * $time)->sin())->sin();
    return $risingTone + 0.2 * $siren + 0.01 * DeviceArray::normal($time->shape, 'float', seed: 1);
}

/** @return DeviceArray the level in decibels of each frequency, with a row for each window */
function computeSpectrogram(DeviceArray $sound): DeviceArray
{
    $frames = $sound->slidingWindow(WINDOW_LENGTH)['::' . HOP_LENGTH];
    $hannWindow = DeviceArray::linspace(0, M_PI, WINDOW_LENGTH, 'float')->sin() ** 2;
    return 20 * Fft::rfft($frames * $hannWindow)->abs()->log10();
}

/** @return string red, green and blue bytes for each shade: from black through red and yellow to white */
function createHeatPalette(): string
{
    $palette = '';
    for ($shade = 0; $shade < 256; $shade++) {
        foreach ([0, 255, 510] as $threshold) {
            $palette .= chr(max(0, min(255, 3 * $shade - $threshold)));
        }
    }
    return $palette;
}

$path = $argv[1] ?? 'spectrogram.png';
$seconds = (float) ($argv[2] ?? 6);
if ($seconds * SAMPLE_RATE < WINDOW_LENGTH) {
    throw new InvalidArgumentException('The sound must be at least ' . WINDOW_LENGTH / SAMPLE_RATE . ' seconds long');
}

$levels = computeSpectrogram(synthesizeSound($seconds))->compute();
[$width, $height] = $levels->shape;

$peaks = Fft::rfftFreq(WINDOW_LENGTH, 1 / SAMPLE_RATE)->take($levels->argmax(1));
printf("Loudest: %.0f Hz at the start, %.0f Hz at the end\n", $peaks[0], $peaks[$width - 1]);

$shades = (255 * (1 + ($levels - $levels->max()) / RANGE_DECIBELS))->clip(0, 255)->astype('uchar');
$pixels = $shades->transpose()->flip(0)->toHost()->toBytes();
if (file_put_contents($path, encodePng($pixels, max($width, 1), createHeatPalette())) === false) {
    exit(1);
}
echo "Picture: $path, $width x $height\n";

<?php

// Returns the rows of the binding table.

declare(strict_types=1);

use OpenCL\Bench\Row;
use OpenCL\Bench\Implementation;
use OpenCL\Bench\Target;

$million = 1 << 20;
$floatsPerMiB = 1 << 18;
$photoPixels = 6000 * 4000;

$launchBaseline = [Implementation::Extension, 'launch-event'];
$launchTargets = [Target::limitRatio(1.1, Implementation::C)->skipOnCpu()];
$roundTripTargets = [Target::limitRatio(1.3, Implementation::C)];
$toArrayTargets = [Target::limitRatio(0.2, Implementation::PyOpenCL)];
$parityTargets = [Target::limitRatio(1.05, Implementation::C)];
$callbackTargets = [Target::limitOverhead(2e-6, Implementation::Baseline, 'the launch')];
$gdTargets = [
    Target::limitRatio(2, Implementation::C, 'memcpy into new memory'),
    Target::limitRatio(2, Implementation::Baseline, 'memcpy into used memory'),
];

// Label, job, element count, repeats per sample, targets, and the implementation and job of the baseline
return [
    new Row('set one scalar argument', 'set-arg', 1024, 10_000, [Target::limitTime(50e-9)]),
    new Row('set one scalar argument by name', 'set-arg-by-name', 1024, 10_000),
    new Row('set 4 arguments and launch', 'launch', 1024, 1000, $launchTargets),
    new Row('set 4 arguments, launch and keep the event', 'launch-event', 1024, 1000),
    new Row('replay a command buffer of 100 launches', 'replay', 1024, 10, $parityTargets),
    new Row('1,024-element array up, launch, down to an array', 'round-trip', 1024, 200, $roundTripTargets),
    new Row('1M-element array to the device', 'array-up', $million, 4, [Target::limitRatio(2, Implementation::C)]),
    new Row('1M elements to a new array', 'array-down', $million, 4, $toArrayTargets),
    new Row('256 MiB up, plain', 'write', 256 * $floatsPerMiB, 1, $parityTargets),
    new Row('256 MiB up, pinned', 'write-pinned', 256 * $floatsPerMiB, 1, $parityTargets),
    new Row('256 MiB down, plain', 'read', 256 * $floatsPerMiB, 1),
    new Row('256 MiB down, pinned', 'read-pinned', 256 * $floatsPerMiB, 1),
    new Row('create a 4 KiB buffer and write it', 'create', 1024, 200),
    new Row('create a 64 MiB buffer and write it', 'create', 64 * $floatsPerMiB, 1),
    new Row('map and unmap 4 KiB', 'map', 1024, 200),
    new Row('map and unmap 64 MiB', 'map', 64 * $floatsPerMiB, 4),
    new Row('write a 4096 × 4096 RGBA8 image', 'image-write', 4096 * 4096, 1),
    new Row('read a 4096 × 4096 RGBA8 image', 'image-read', 4096 * 4096, 1),
    new Row('launch, callback by `cl_finish()`', 'callback', 1024, 500, $callbackTargets, $launchBaseline),
    new Row(
        'launch, callback by `cl_get_callback_stream()`',
        'callback-stream',
        1024,
        500,
        $callbackTargets,
        $launchBaseline,
    ),
    new Row(
        'warm PHP-FPM request that builds and runs a small kernel',
        'fpm',
        1024,
        20,
        [Target::limitOverhead(1e-3, Implementation::Baseline, 'an empty request')],
        [Implementation::Extension, 'fpm-empty'],
    ),
    new Row(
        '`$sum += $h[$i]`',
        'index',
        $million,
        $million,
        [Target::limitRatio(2, Implementation::Baseline, 'a PHP array')],
        [Implementation::Extension, 'index-php-array'],
    ),
    new Row('`from()`, 1M ints', 'from-ints', $million, 2),
    new Row('`from()`, 1M numeric strings', 'from-strings', $million, 1),
    new Row('`from()`, 1M floats with gaps in their keys', 'from-gaps', $million, 2),
    new Row('`from()`, 256K `float4` rows', 'from-rows', $million, 1),
    new Row('`toArray()`, 1M ints', 'to-ints', $million, 2),
    new Row('`fromGd()`, 24 megapixels', 'from-gd', $photoPixels, 1, $gdTargets, [Implementation::C, 'memcpy']),
    new Row('`toGd()`, 24 megapixels', 'to-gd', $photoPixels, 1, $gdTargets, [Implementation::C, 'memcpy']),
    new Row(
        'a thumbnail of 24 megapixels, from GD to GD',
        'thumbnail',
        $photoPixels,
        1,
        [Target::limitRatio(0.25, Implementation::Baseline, '`imagecopyresampled()`')],
        [Implementation::Extension, 'thumbnail-gd'],
    ),
];

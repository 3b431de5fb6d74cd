<?php

/** A minimal PNG encoder, so that the examples do not need GD. */

declare(strict_types=1);

/**
 * @param string $pixels a palette index for each pixel, row by row
 * @param positive-int $width
 * @param string $palette red, green and blue bytes for each index
 */
function encodePng(string $pixels, int $width, string $palette): string
{
    $rows = str_split($pixels, $width);
    $chunks = [
        // 8 bits a pixel, with a palette
        'IHDR' => pack('NNCCx3', $width, count($rows), 8, 3),
        'PLTE' => $palette,
        // Each row starts with filter type 0 (none)
        'IDAT' => (string) gzcompress("\0" . implode("\0", $rows)),
        'IEND' => '',
    ];
    $png = "\x89PNG\r\n\x1a\n";
    foreach ($chunks as $type => $data) {
        $png .= pack('N', strlen($data)) . $type . $data . pack('N', crc32($type . $data));
    }
    return $png;
}

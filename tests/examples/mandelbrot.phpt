--TEST--
examples/mandelbrot.php writes a valid PNG that matches a PHP reference
--EXTENSIONS--
opencl
zlib
--FILE--
<?php

$file = tempnam(sys_get_temp_dir(), 'mandelbrot');
$argv = ['mandelbrot.php', $file, '90', '61'];
require __DIR__ . '/../../examples/mandelbrot.php';
$png = file_get_contents($file);
unlink($file);

['mime' => $mime, 0 => $columns, 1 => $rows] = getimagesizefromstring($png);
echo "$mime, $columns x $rows\n";

for ($offset = 8; $offset < strlen($png); $offset += $length + 12) {
    ['length' => $length, 'type' => $type] = unpack('Nlength/a4type', $png, $offset);
    $chunks[$type] = substr($png, $offset + 8, $length);
    $intact = unpack('N', $png, $offset + 8 + $length)[1] === crc32($type . $chunks[$type]);
    echo $type, $intact ? ' is intact' : ' is damaged', "\n";
}
echo strlen($chunks['PLTE']) / 3, " colors\n";

$actual_pixels = implode(array_map(fn ($row) => substr($row, 1), str_split(gzuncompress($chunks['IDAT']), $columns + 1)));
$reference = drawInPhp($columns, $rows, $corner, $scale);
$matching_pixels = array_filter(array_map(fn ($a, $b) => abs($a - $b) <= 1, unpack('C*', $actual_pixels), unpack('C*', $reference)));
var_dump(count($matching_pixels) > 0.9 * $columns * $rows, count($matching_pixels) === $matching_count);

echo "The image contains the set and more than 100 distinct colors\n";
var_dump(str_contains($actual_pixels, "\0"), count(count_chars($actual_pixels, 1)) > 100);
?>
--EXPECTF--
Device:    %s
OpenCL:    %f ms, once compiled
Plain PHP: %f ms, %f times as long
Agreement: 9%d.%d% of the pixels are within one shade in 256
Picture:   %s, 90 x 61
image/png, 90 x 61
IHDR is intact
PLTE is intact
IDAT is intact
IEND is intact
256 colors
bool(true)
bool(true)
The image contains the set and more than 100 distinct colors
bool(true)
bool(true)

--TEST--
examples/spectrogram.php draws its tones at their frequencies
--EXTENSIONS--
opencl
zlib
--SKIPIF--
<?php

require __DIR__ . '/../array/fft/fft.inc';
OpenCL\Tests\Arrays\skip_without_vkfft();
?>
--FILE--
<?php

$file = tempnam(sys_get_temp_dir(), 'spectrogram');
$argv = ['spectrogram.php', $file, '0.5'];
require __DIR__ . '/../../examples/spectrogram.php';
$png = file_get_contents($file);
unlink($file);

['mime' => $mime, 0 => $column_count, 1 => $row_count] = getimagesizefromstring($png);
echo "$mime, $column_count x $row_count\n";

$offset = strpos($png, 'IDAT');
$rows = str_split(gzuncompress(substr($png, $offset + 4, unpack('N', $png, $offset - 4)[1])), $column_count + 1);
foreach ([0, 27, 54] as $column) {
    $shades = array_map(fn ($row) => ord($row[$column + 1]), array_reverse($rows));
    $frequency = array_search(max($shades), $shades) * SAMPLE_RATE / WINDOW_LENGTH;
    $expected = 200 + 4000 * ($column * HOP_LENGTH + WINDOW_LENGTH / 2) / SAMPLE_RATE;
    echo "Column $column is brightest ", abs($frequency - $expected) < 16 ? 'on the rising tone' : "at $frequency Hz", "\n";
}
?>
--EXPECTF--
Loudest: 328 Hz at the start, 2062 Hz at the end
Picture: %s, 55 x 257
image/png, 55 x 257
Column 0 is brightest on the rising tone
Column 27 is brightest on the rising tone
Column 54 is brightest on the rising tone

--TEST--
examples/blur.php matches a two-dimensional Gaussian blur in pure PHP, alpha included
--EXTENSIONS--
opencl
gd
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';
skip_without('image_support', 'images');
?>
--FILE--
<?php

function get_pixel($image, $x, $y)
{
    $x = max(0, min(imagesx($image) - 1, $x));
    $y = max(0, min(imagesy($image) - 1, $y));
    return array_values(imagecolorsforindex($image, imagecolorat($image, $x, $y)));
}

// GD's alpha ranges from 0 (opaque) to 127 (transparent)
function compute_blurred_pixel($image, $x, $y, $sigma, $radius)
{
    $red = $green = $blue = $opacity = $weights = 0;
    foreach (range(-$radius, $radius) as $dy) {
        foreach (range(-$radius, $radius) as $dx) {
            [$r, $g, $b, $alpha] = get_pixel($image, $x + $dx, $y + $dy);
            $weight = exp(-($dx ** 2 + $dy ** 2) / (2 * $sigma ** 2));
            $weights += $weight;
            $weight *= 1 - $alpha / 127;
            $opacity += $weight;
            $red += $weight * $r;
            $green += $weight * $g;
            $blue += $weight * $b;
        }
    }
    return [$red / $opacity, $green / $opacity, $blue / $opacity, 127 * (1 - $opacity / $weights)];
}

mt_srand(1);
$original = imagecreatetruecolor(23, 14);
imagealphablending($original, false);
imagesavealpha($original, true);
for ($i = 0; $i < 23 * 14; $i++) {
    imagesetpixel($original, $i % 23, intdiv($i, 23), mt_rand(0, 0xffffff));
}
// Fully transparent green, which must not affect the color of its neighbors
imagefilledrectangle($original, 8, 4, 11, 8, 0x7f00ff00);

$file = tempnam(sys_get_temp_dir(), 'blur');
imagepng($original, $file);
$argv = ['blur.php', $file, $file, '1.5'];
require __DIR__ . '/../../examples/blur.php';
$result = imagecreatefrompng($file);
unlink($file);

$max_error = 0;
for ($i = 0; $i < 23 * 14; $i++) {
    [$x, $y] = [$i % 23, intdiv($i, 23)];
    $errors = array_map(fn ($a, $b) => abs($a - $b), get_pixel($result, $x, $y), compute_blurred_pixel($original, $x, $y, 1.5, 5));
    $max_error = max($max_error, ...$errors);
}
// Each of the two passes rounds to 8 bits
echo $max_error < 2 ? 'The images match' : "A channel is off by $max_error", "\n";
?>
--EXPECTF--
Wrote %s, 23 x 14
The images match

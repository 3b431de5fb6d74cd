--TEST--
examples/heat.php matches a PHP reference, and draws each temperature
--EXTENSIONS--
opencl
gd
--FILE--
<?php

$argv = ['heat.php', tempnam(sys_get_temp_dir(), 'heat'), '24', '20'];
require __DIR__ . '/../../examples/heat.php';
$image = imagecreatefrompng($path);
unlink($path);

$is_heater = $heaters->toArray();
$expected = array_map(fn ($row) => array_map(floatval(...), $row), $is_heater);
for ($step = 0; $step < 20; $step++) {
    $old = $expected;
    for ($i = 1; $i < 23; $i++) {
        for ($j = 1; $j < 23; $j++) {
            $sum = $old[$i][$j] + $old[$i - 1][$j] + $old[$i + 1][$j] + $old[$i][$j - 1] + $old[$i][$j + 1];
            $expected[$i][$j] = $is_heater[$i][$j] ? 1 : $sum / 5;
        }
    }
}

// The three channels add up to 3 * 255 times the temperature, and each is truncated
$temperature_error = $color_error = 0;
foreach ($u->toArray() as $i => $row) {
    foreach ($row as $j => $temperature) {
        $brightness = array_sum(imagecolorsforindex($image, imagecolorat($image, $j, $i)));
        $temperature_error = max($temperature_error, abs($temperature - $expected[$i][$j]));
        $color_error = max($color_error, abs($brightness - 765 * $expected[$i][$j]));
    }
}
var_dump(imagesx($image), imagesy($image), $temperature_error < 1e-5, $color_error < 1.01);
?>
--EXPECTF--
Mean temperature: 0.189%d
Picture: %s
int(24)
int(24)
bool(true)
bool(true)

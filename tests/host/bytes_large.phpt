--TEST--
Arrays and strings of a few megabytes keep their length and contents, and new arrays are zero-filled
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

$random = new Random\Randomizer(new Random\Engine\Xoshiro256StarStar(1));
$pass_count = 0;
foreach ([2 << 20, 3 << 20, 4_000_000, 4 << 20] as $base_size) {
    foreach ([-128, -26, -25, -24, 0, 1] as $size_delta) {
        $bytes = $random->getBytes($base_size + $size_delta);
        $copy = HostArray::fromBytes($bytes, 'uchar')->toBytes();
        $copy .= 'end';
        $pass_count += $copy === "{$bytes}end"
            && (new HostArray(strlen($bytes), 'uchar'))->toBytes() === str_repeat("\0", strlen($bytes));
    }
}
echo $pass_count, "\n";
?>
--EXPECT--
24

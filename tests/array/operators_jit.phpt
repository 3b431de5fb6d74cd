--TEST--
The operators work in code that the JIT has compiled for numbers
--EXTENSIONS--
opencl
opcache
--INI--
opcache.enable_cli=1
opcache.jit=tracing
opcache.jit_buffer_size=16M
opcache.jit_hot_loop=1
opcache.jit_hot_func=1
opcache.jit_hot_side_exit=1
opcache.file_update_protection=0
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

function apply_operators($a, $b)
{
    $c = ($a + $b) * 2 - -$a % 5;
    $c ^= ~$a & 12 | $b << 2 >> 1;
    $c++;
    return 3 * $c + $a ** 2 + 0;
}

function is_xor_rejected($a)
{
    try {
        return is_int($a xor $a);
    } catch (\Error) {
        return true;
    }
}

$correct_count = 0;
for ($i = 0; $i < 200; $i++) {
    $expected = apply_operators($i, 7);
    $a = DeviceArray::from([$i], 'int');
    $correct_count += $i >= 100 && apply_operators($a, 7)[0] === $expected && $a->shape === [1] && !is_xor_rejected($i) && is_xor_rejected($a);
}
print_json($correct_count);
?>
--EXPECT--
100

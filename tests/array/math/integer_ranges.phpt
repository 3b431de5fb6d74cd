--TEST--
The remainders and powers of integers are exact over their whole range
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../support.inc';
skip_on_oclgrind('uses no math fallbacks, and is too slow');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/../edge_values.inc';

mt_srand(1);
$random_between = fn ($low, $high) => $low + ($high - $low) * mt_rand() / mt_getrandmax();
$random_magnitude = fn ($low, $high) => (mt_rand(0, 1) * 2 - 1) * 2 ** $random_between($low, $high);

foreach (['int', 'uint', 'short'] as $type) {
    $numbers = fn () => array_map(fn () => wrap_integer((int) $random_magnitude(0, 32), $type), range(1, 2000));
    $reference = [new ReferenceArray($type, [2000], $numbers()), new ReferenceArray($type, [2000], $numbers())];
    foreach (['mod', 'pow'] as $method) {
        $reference[1] = $method === 'pow' ? $reference[1]->abs()->maximum(0) : $reference[1];
        $actual = $reference[0]->toDevice()->$method($reference[1]->toDevice())->toArray();
        echo "$method of $type: ", check_elements($method, $actual, get_php_values($reference[0]->$method($reference[1]))), "\n";
    }
}
?>
--EXPECT--
mod of int: 2000
pow of int: 2000
mod of uint: 2000
pow of uint: 2000
mod of short: 2000
pow of short: 2000

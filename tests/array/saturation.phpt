--TEST--
Functions with a horizontal asymptote reach it exactly
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

function compute_limits($type)
{
    $x = DeviceArray::from([-INF, -60000, -40, 40, 60000, INF], $type);
    $negative = -$x->abs();
    return read_elements_batched(['tanh' => $x->tanh(), 'erf' => $x->erf(), 'erfc' => $negative->erfc(), 'expm1' => $negative->expm1()]);
}

print_json($limits = compute_limits('float'));
print_json(compute_limits('half') === $limits && (!has_double() || compute_limits('double') === $limits));
print_json(DeviceArray::linspace(0, 20, 4001, 'float')->tanh()->max());
?>
--EXPECT--
{"tanh":[-1.0,-1.0,-1.0,1.0,1.0,1.0],"erf":[-1.0,-1.0,-1.0,1.0,1.0,1.0],"erfc":[2.0,2.0,2.0,2.0,2.0,2.0],"expm1":[-1.0,-1.0,-1.0,-1.0,-1.0,-1.0]}
true
1.0

--TEST--
Properties, and the output of casts, reflection and dump functions
--EXTENSIONS--
opencl
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/array.inc';

// Creates a new array on each call, since properties are initialized on first access
$create_array = fn () => DeviceArray::from([[1, 2]], 'int');
$get_types = fn ($properties) => array_map(get_debug_type(...), $properties);

print_json([$create_array()->shape, $create_array()->type, $create_array()->queue === cl_get_default_queue(), isset($create_array()->shape[1])]);
print_json($get_types((array) $create_array()));
print_json($get_types(get_object_vars($create_array())));
print_json($get_types(get_mangled_object_vars($create_array())));
print_json(array_column([$create_array()], 'type'));
$property = new \ReflectionProperty(DeviceArray::class, 'shape');
print_json([$property->isReadOnly(), $property->isInitialized($create_array()), $property->getValue($create_array())]);

echo "One opline reads many arrays\n";
foreach ([$first = $create_array(), clone $first, $first->transpose(), $first] as $array) {
    echo json_encode($array->shape);
}

echo "\nDumps\n";
print_json(['nested' => $create_array()]);
print_r($create_array()[0]);
print_r(DeviceArray::zeros(1001, 'int'));
echo preg_replace('/\s+/', ' ', var_export($create_array(), true)), "\n";

echo "A queue outlives its handle\n";
$array = DeviceArray::from([1], 'int', cl_create_command_queue(cl_get_default_context()));
cl_release($array->queue);
print_json($array);
?>
--EXPECT--
[[1,2],"int",true,true]
{"shape":"array","ndim":"int","size":"int","type":"string","queue":"resource (cl_command_queue)"}
{"shape":"array","ndim":"int","size":"int","type":"string","queue":"resource (cl_command_queue)"}
{"shape":"array","ndim":"int","size":"int","type":"string","queue":"resource (cl_command_queue)"}
["int"]
[true,true,[1,2]]
One opline reads many arrays
[1,2][1,2][2,1][1,2]
Dumps
{"nested":[[1,2]]}
OpenCL\DeviceArray Object
(
    [shape] => Array
        (
            [0] => 2
        )

    [type] => int
    [elements] => Array
        (
            [0] => 1
            [1] => 2
        )

)
OpenCL\DeviceArray Object
(
    [shape] => Array
        (
            [0] => 1001
        )

    [type] => int
)
\OpenCL\DeviceArray::__set_state(array( 'shape' => array ( 0 => 1, 1 => 2, ), 'ndim' => 2, 'size' => 2, 'type' => 'int', 'queue' => NULL, ))
A queue outlives its handle
[1]

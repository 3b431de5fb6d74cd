--TEST--
json_encode() and var_dump() show the elements
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

echo json_encode(['bodies' => HostArray::from([['at' => [1.5, 2.5]]], ['at' => 'float2'])]), "\n";
print_json(HostArray::from([1, 2], 'char')->jsonSerialize());
var_dump(HostArray::from([1.5, -2], 'float'));
?>
--EXPECTF--
{"bodies":[{"at":[1.5,2.5]}]}
[1,2]
object(OpenCL\HostArray)#%d (3) {
  ["type"]=>
  string(5) "float"
  ["byteSize"]=>
  int(8)
  ["elements"]=>
  array(2) {
    [0]=>
    float(1.5)
    [1]=>
    float(-2)
  }
}

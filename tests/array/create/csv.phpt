--TEST--
from() reads the rows of a CSV file with a BOM, CRLF, blank cells and blank lines
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

function read_csv($text)
{
    $file = fopen('php://memory', 'w+');
    fwrite($file, $text);
    rewind($file);
    while ($row = fgetcsv($file, escape: '')) {
        yield $row;
    }
}

print_json(DeviceArray::from(read_csv("\u{feff}2.5, 3\r\n\r\n, \r\n\"7\",1e1\r\n\r\n"), 'float', missing: -1));
print_json(DeviceArray::from(read_csv("\u{feff}\n\n3"), 'int', missing: -1));
print_exception(fn () => DeviceArray::from(read_csv("1,2\n\n3,x\n"), 'int'));
?>
--EXPECT--
[[2.5,3.0],[-1.0,-1.0],[7.0,10.0]]
[[-1],[-1],[3]]
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [2][1] must be a number for int, "x" given

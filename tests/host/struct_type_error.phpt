--TEST--
A malformed struct type, or one that exceeds the limits, is rejected
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

print_exception(fn () => HostArray::sizeOf([]));
print_exception(fn () => HostArray::sizeOf(['int', 'float']));
print_exception(fn () => HostArray::sizeOf(['id' => 4]));
print_exception(fn () => HostArray::sizeOf(['id' => 'int', 'inner' => ['mass' => 'real']]));

function create_nested_type(int $depth): array|string
{
    return $depth === 0 ? 'int' : ['inner' => create_nested_type($depth - 1)];
}

function create_wide_type(int $count): array
{
    return array_fill_keys(array_map(fn ($i) => "field$i", range(1, $count)), 'char');
}

print_json(array_map(fn ($type) => HostArray::sizeOf($type), [create_nested_type(16), create_wide_type(4096), 'int[4194304]']));

$recursive_type = [];
$recursive_type['self'] = &$recursive_type;
$overflowing = ['all' => 'int[4194304]', 'more' => 'char'];
foreach ([create_nested_type(17), $recursive_type, create_wide_type(4097), 'int[4194305]', 'int[99999999999999999999999]', $overflowing] as $type) {
    print_exception(fn () => HostArray::sizeOf($type));
}
// PHP does not collect cycles at shutdown, so a leak checker would report this cycle
unset($recursive_type['self']);
?>
--EXPECTF--
ValueError: OpenCL\HostArray::sizeOf(): Argument #1 ($type) must define at least one struct field
ValueError: OpenCL\HostArray::sizeOf(): Argument #1 ($type) must have a struct's field names as its keys
TypeError: OpenCL\HostArray::sizeOf(): Argument #1 ($type) must have fields of type array|string, int given
ValueError: OpenCL\HostArray::sizeOf(): Argument #1 ($type) must name a type of OpenCL C (%s), "real" given
[4,4096,16777216]
ValueError: %s must describe at most 16777216 bytes, 4096 fields and 16 levels of structs
ValueError: %s must describe at most 16777216 bytes, 4096 fields and 16 levels of structs
ValueError: %s must describe at most 16777216 bytes, 4096 fields and 16 levels of structs
ValueError: %s must describe at most 16777216 bytes, 4096 fields and 16 levels of structs
ValueError: %s must describe at most 16777216 bytes, 4096 fields and 16 levels of structs
ValueError: %s must describe at most 16777216 bytes, 4096 fields and 16 levels of structs

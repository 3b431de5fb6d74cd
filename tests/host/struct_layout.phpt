--TEST--
Struct sizes and field offsets match those of the device
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$structs = [
    'body' => ['position' => 'float3', 'mass' => 'float'],
    'padded' => ['a' => 'char', 'b' => 'long', 'c' => 'short'],
    'bytes' => ['a' => 'uchar', 'b' => 'uchar3', 'c' => 'uchar'],
    'arrays' => ['a' => 'char[3]', 'b' => 'float[4]', 'c' => 'short3[2]', 'd' => 'char'],
    'wide' => ['a' => 'char', 'b' => 'long16', 'c' => 'int8'],
    'nested' => ['a' => 'char', 'b' => ['x' => 'int2', 'y' => 'char'], 'c' => 'char', 'd' => ['z' => 'short']],
];

function format_declaration(string $name, array|string $type): string
{
    return is_array($type)
        ? 'struct { ' . implode(' ', array_map(format_declaration(...), array_keys($type), $type)) . " } $name;"
        : preg_replace('/^\w+/', "$0 $name", $type) . ';';
}

// Sets every byte of $field to 1 and returns the offset of the first nonzero byte
function find_field_offset(array $type, string $field): int
{
    $array = new HostArray(1, $type);
    $ones = HostArray::fromBytes(str_repeat("\1", HostArray::sizeOf($type[$field])), $type[$field]);
    $array[0] = [$field => $ones[0]] + $array[0];
    return strspn($array->toBytes(), "\0");
}

$source = $body = '';
$host_layout = [];
foreach ($structs as $name => $type) {
    $source .= 'typedef ' . format_declaration($name, $type) . "\n";
    $body .= "*out++ = sizeof($name);\n";
    $host_layout[$name] = HostArray::sizeOf($type);
    foreach (array_keys($type) as $field) {
        $body .= "*out++ = (global char *) &((global $name *) base)->$field - base;\n";
        $host_layout["$name.$field"] = find_field_offset($type, $field);
    }
}
$source .= "kernel void layout(global int *out, global char *base) { $body }";
$kernel = cl_create_kernel(build_program($source), 'layout');
$out = create_buffer(array_fill(0, count($host_layout), -1), 'int');
cl_set_kernel_args($kernel, $out, create_buffer(array_fill(0, 512, 0), 'char'));
cl_enqueue_nd_range_kernel(cl_get_default_queue(), $kernel, 1);

$device_layout = array_combine(array_keys($host_layout), read_buffer($out, 'int'));
print_json(array_diff_assoc($host_layout, $device_layout));
print_json(array_intersect_key($device_layout, $structs));
?>
--EXPECT--
[]
{"body":32,"padded":24,"bytes":12,"arrays":48,"wide":384,"nested":32}

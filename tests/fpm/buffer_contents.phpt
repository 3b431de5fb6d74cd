--TEST--
New memory does not expose an earlier request's data
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fpm.inc';

skip_without_fpm();
?>
--FILE--
<?php

require __DIR__ . '/fpm.inc';

$server = start_fpm();
$allocate = <<<'PHP'
    use OpenCL\HostArray;

    $context = cl_get_default_context();
    $queue = cl_get_default_queue();
    $distinct_bytes = '';
    foreach ([100, 4096, 100_000, 4 << 20] as $size) {
        foreach ([CL_MEM_READ_WRITE, CL_MEM_ALLOC_HOST_PTR] as $flags) {
            $retained[] = $buffer = cl_create_buffer($context, $flags, $size);
            $distinct_bytes .= count_chars(cl_enqueue_map_buffer($queue, $buffer, CL_MAP_READ, 'uchar')->toBytes(), 3);
            cl_enqueue_fill_buffer($queue, $buffer, 's');
        }
        foreach ([new HostArray($size, 'uchar'), HostArray::pinned($context, $size, 'uchar')] as $array) {
            $distinct_bytes .= count_chars($array->toBytes(), 3);
            $retained[] = $array->fill(ord('s'));
        }
    }
    echo bin2hex(count_chars($distinct_bytes, 3)), "\n";
    PHP;
for ($i = 0; $i < 3; $i++) {
    echo $server->run($allocate);
}
?>
--EXPECT--
00
00
00

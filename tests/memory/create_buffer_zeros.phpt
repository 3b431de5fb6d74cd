--TEST--
A new buffer never exposes the contents of a freed buffer, whatever its flags
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\HostArray;

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$flag_sets = [
    'read and write' => CL_MEM_READ_WRITE,
    'read only' => CL_MEM_READ_ONLY,
    'write only' => CL_MEM_WRITE_ONLY,
    'on the host' => CL_MEM_ALLOC_HOST_PTR,
    'host reads only' => CL_MEM_HOST_READ_ONLY,
    'host writes only' => CL_MEM_HOST_WRITE_ONLY,
    'no host access' => CL_MEM_HOST_NO_ACCESS,
];
foreach ($flag_sets as $name => $flags) {
    $pass_count = 0;
    foreach ([3, 1000, 4097, 300001] as $size) {
        foreach ([null, 'x'] as $data) {
            $copy = cl_create_buffer($context, CL_MEM_READ_WRITE, data: str_repeat("\xff", $size));
            $dirty = cl_create_buffer($context, CL_MEM_READ_WRITE, $size);
            cl_enqueue_fill_buffer($queue, $dirty, "\xff");
            cl_finish($queue);
            unset($dirty);

            cl_enqueue_copy_buffer($queue, cl_create_buffer($context, $flags, $size, $data), $copy);
            cl_enqueue_read_buffer($queue, $copy, $bytes = new HostArray($size, 'uchar'));
            $pass_count += $bytes->toBytes() === str_pad($data ?? '', $size, "\0");
        }
    }
    echo "$name: $pass_count passed\n";
}
?>
--EXPECT--
read and write: 8 passed
read only: 8 passed
write only: 8 passed
on the host: 8 passed
host reads only: 8 passed
host writes only: 8 passed
no host access: 8 passed

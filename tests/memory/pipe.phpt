--TEST--
Kernels pass packets through a pipe
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../support.inc';

skip_without('pipe_max_packet_size', 'pipes');
if (get_device_info('pipe_support') === false) {
    die('skip the device has no pipes');
}
?>
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();
$queue = cl_get_default_queue();
$source = <<<'CL'
    kernel void produce(write_only pipe int out) {
        for (int i = 1; i <= 4; i++) {
            int square = i * i;
            write_pipe(out, &square);
        }
    }
    kernel void consume(read_only pipe int in, global int *packets) {
        for (int i = 0, packet; i < 5; i++) {
            packets[i] = read_pipe(in, &packet) == 0 ? packet : -1;
        }
    }
    CL;
['produce' => $produce, 'consume' => $consume] = cl_create_kernels_in_program(build_program($source, '-cl-std=CL2.0'));

$pipe = cl_create_pipe($context, 0, 4, 16, $errcode);
$info = cl_get_pipe_info($pipe);
print_json([$errcode, $info['packet_size'], $info['max_packets'], cl_get_pipe_info($pipe, CL_PIPE_MAX_PACKETS)]);
var_dump(cl_get_mem_object_info($pipe, CL_MEM_TYPE) === CL_MEM_OBJECT_PIPE);

$packets = cl_create_buffer($context, CL_MEM_READ_WRITE, 20);
cl_set_kernel_args($produce, $pipe);
cl_set_kernel_args($consume, $pipe, $packets);
cl_release($pipe);
cl_enqueue_nd_range_kernel($queue, $produce, 1);
cl_enqueue_nd_range_kernel($queue, $consume, 1);
print_json(read_buffer($packets, 'int'));
?>
--EXPECT--
[0,4,16,16]
bool(true)
[1,4,9,16,-1]

--TEST--
A user stream wrapper may transfer short chunks, fail, throw, suspend, or release and modify objects in use
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;
use OpenCL\Tests\Pipe;

require __DIR__ . '/file.inc';

register_pipe();
Pipe::$maxChunkSize = 3;
$array = DeviceArray::from([1, 2, 3], 'int');
Pipe::$onOperation = function () use ($array) {
    $array[2] = 9;
};
$array->toNpy('pipe://');

$queue = cl_create_command_queue(cl_create_context(get_device()));
Pipe::$onOperation = function ($operation) use ($queue) {
    if ($operation === 'open') {
        cl_release($queue);
    } else {
        @fclose(array_reverse(get_resources('stream'))[0]);
    }
};
print_json([DeviceArray::fromNpy('pipe://', $queue), $array]);

Pipe::$onOperation = fn ($operation) => Fiber::suspend();
$fibers = [];
foreach (['ended', 'dropped'] as $name) {
    $fibers[$name] = new Fiber(fn () => DeviceArray::fromNpy('pipe://'));
    $fibers[$name]->start();
    $fibers[$name]->resume();
}
unset($fibers['dropped']);
while (!$fibers['ended']->isTerminated()) {
    $fibers['ended']->resume();
}
print_json($fibers['ended']->getReturn());

foreach ([fn ($operation) => $operation === 'open', fn ($operation) => $operation === 'open' || throw new LogicException($operation)] as $fault) {
    Pipe::$onOperation = $fault;
    print_exception(fn () => DeviceArray::fromNpy('pipe://'));
    print_exception(fn () => $array->toNpy('pipe://'));
}
Pipe::$onOperation = fn () => false;
print_exception(fn () => @DeviceArray::fromNpy('pipe://'));

Pipe::$onOperation = fn ($operation) => $operation === 'open' || str_repeat('a', 1 << 30);
DeviceArray::fromFile('pipe://', 'char', 1, queue: cl_create_command_queue(cl_get_default_context()));
?>
--EXPECTF--
[[1,2,3],[1,2,9]]
[1,2,3]
RuntimeException: Cannot load "pipe://": the stream failed
RuntimeException: Cannot save "pipe://": the stream failed
LogicException: read
LogicException: write
RuntimeException: Cannot load "pipe://": the stream failed to open

Fatal error: Allowed memory size %s

--TEST--
persistent() caches nothing unless $make returns an array of the default context that can be materialized
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../../support.inc';

$other = cl_create_command_queue(cl_create_context(get_device()));
$event = cl_create_user_event(cl_get_default_context());
$blocked_queue = cl_create_command_queue(cl_get_default_context());
$blocked_array = DeviceArray::from([1], 'int', $blocked_queue);
cl_enqueue_barrier_with_wait_list($blocked_queue, [$event]);

$factories = [
    fn () => 'text',
    fn () => [1, 2],
    fn () => ['layer' => ['weight' => DeviceArray::from([1], 'int')]],
    fn () => [DeviceArray::from([1], 'int'), DeviceArray::from([1], 'int', $other)],
    fn () => throw new LogicException('no data'),
    fn () => DeviceArray::from([1], 'int', $other),
    fn () => $blocked_array,
    fn () => DeviceArray::persistent('another', fn () => DeviceArray::persistent(...)('key', 'time')),
];
foreach ($factories as $make) {
    print_exception(fn () => DeviceArray::persistent('key', $make));
}
print_json(DeviceArray::forget('key'));
?>
--EXPECTF--
TypeError: OpenCL\DeviceArray::persistent(): Argument #2 ($make) must return a DeviceArray, or an array of DeviceArrays and strings, string returned
TypeError: OpenCL\DeviceArray::persistent(): Argument #2 ($make) must return a DeviceArray, or an array of DeviceArrays and strings, int found at key "0"
TypeError: OpenCL\DeviceArray::persistent(): Argument #2 ($make) must return a DeviceArray, or an array of DeviceArrays and strings, array found at key "layer"
ValueError: OpenCL\DeviceArray::persistent(): Argument #2 ($make) must return an array of the default context, since others end with the request
LogicException: no data
ValueError: OpenCL\DeviceArray::persistent(): Argument #2 ($make) must return an array of the default context, since others end with the request
OpenCL\OpenCLException: OpenCL\DeviceArray::persistent(): CL_INVALID_OPERATION: %s user event %s
ValueError: OpenCL\DeviceArray::persistent(): Argument #1 ($key) must not be the key whose array is being created
false

--TEST--
An object handler that runs out of device memory collects garbage and retries, even if destructors free its arguments
--EXTENSIONS--
opencl
--FILE--
<?php

use OpenCL\DeviceArray;

require __DIR__ . '/../faults/faults.inc';

class Finalizer
{
    public function __construct(private $action)
    {
    }

    public function __destruct()
    {
        ($this->action)();
    }
}

class Owner
{
    public $items;
    public DeviceArray $sum;
}

function create_cycle($value)
{
    $cycle = new stdClass();
    $cycle->self = $cycle;
    $cycle->value = $value;
    return $cycle;
}

// Uses a new queue on each call, so that the buffer pool is empty
function create_array()
{
    return DeviceArray::from([1, 2, 3], 'int', cl_create_command_queue(cl_get_default_context()));
}

// Returns an expression so long that one more operation materializes it. A broadcast result stays lazy up to depth 1024.
function create_long_expression()
{
    $vector = create_array()->slice(0, 2);
    $array = ($vector->reshape([2, 1]) + $vector)->reshape([4])->slice(0, 3);
    for ($depth = 2; $depth < 1023; $depth++) {
        $array += 1;
    }
    return $array;
}

// Creates garbage that runs `$destructor`, and makes every allocation fail until that garbage is collected
function exhaust_device_memory($destructor = null)
{
    gc_collect_cycles();
    create_cycle(cl_create_buffer(cl_get_default_context(), CL_MEM_READ_WRITE, 1 << 16));
    $destructor === null || create_cycle(new Finalizer($destructor));
    set_faults(memory: get_driver_state()['bytes'] - (1 << 15));
}

function print_result($name, $value)
{
    set_faults();
    echo "$name: ", json_encode($value), "\n";
}

use_fault_icd();

$array = create_array();
$snapshot = clone $array;
$alias = $array;
$offset = [0 * count($array)];
$value = "1$offset[0]";
exhaust_device_memory(fn () => $GLOBALS['array'] = $GLOBALS['offset'] = $GLOBALS['value'] = null);
$array[$offset] = $value;
print_result('[]=', [$array, $alias, $snapshot]);

$array = create_array() * 2;
$offset = [0 * count($array)];
exhaust_device_memory(fn () => $GLOBALS['array'] = $GLOBALS['offset'] = null);
print_result('[]', [$array[$offset], $array]);

$array = create_array() * 2;
exhaust_device_memory(fn () => $GLOBALS['array'] = null);
print_result('empty()', [empty($array[0]), $array]);

$array = create_array() * 2;
exhaust_device_memory(fn () => $GLOBALS['array'] = null);
foreach ($array as $element) {
    $elements[] = $element;
}
print_result('foreach', [$elements, $array]);

[$left, $right] = [create_long_expression(), create_array()];
exhaust_device_memory(fn () => $GLOBALS['left'] = $GLOBALS['right'] = null);
print_result('+', [$left + $right, $left]);

[$left, $right] = [create_long_expression(), create_array()];
exhaust_device_memory(function () {
    global $left, $right;
    $left = $right = [str_repeat('x', 3)];
});
$copy = $left += $right;
print_result('+= on a variable', [$left, $copy, $right]);

[$left, $right] = [create_long_expression(), create_array()];
exhaust_device_memory(fn () => throw new LogicException('from a destructor'));
try {
    $left += $right;
} catch (LogicException $error) {
    print_result($error->getMessage(), $left);
}

echo "A destructor that could free the target is deferred to the next collection\n";
$list = [create_long_expression()];
exhaust_device_memory(fn () => $GLOBALS['list'] = range(1, 100));
$copy = $list[0] += $right;
print_result('+= on an element', [$list, $copy]);
gc_collect_cycles();
print_json(count($list));

$owner = new Owner();
$owner->sum = create_long_expression();
exhaust_device_memory(fn () => $GLOBALS['owner'] = null);
$owner->sum += $right;
print_result('+= on a property', $owner->sum);
gc_collect_cycles();
print_json($owner);

$list = [create_long_expression()];
exhaust_device_memory();
print_result('+= inside garbage', create_cycle([array_pop($list)])->value[0] += $right);

$kernel = cl_create_kernel(build_program('kernel void clear(global int *a) { *a = 0; }'), 'clear');
cl_set_kernel_args($kernel, $array = create_array() * 2);
exhaust_device_memory(fn () => cl_release($kernel));
cl_enqueue_nd_range_kernel($array->queue, $kernel, 1);
print_result('kernel argument', $array);
gc_collect_cycles();
?>
--EXPECT--
[]=: [null,[10,2,3],[1,2,3]]
[]: [2,null]
empty(): [false,null]
foreach: [[2,4,6],null]
+: [[1024,1026,1027],null]
+= on a variable: [[1024,1026,1027],[1024,1026,1027],["xxx"]]
from a destructor: [1023,1024,1024]
A destructor that could free the target is deferred to the next collection
+= on an element: [[[1024,1026,1027]],[1024,1026,1027]]
100
+= on a property: [1024,1026,1027]
null
+= inside garbage: [1024,1026,1027]
kernel argument: [0,4,6]

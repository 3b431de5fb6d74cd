--TEST--
Every kind of callable works after the script has dropped its reference
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

$context = cl_get_default_context();

class Listener
{
    public function __call($name, $arguments)
    {
        echo "__call $name $arguments[2]\n";
    }

    public static function __callStatic($name, $arguments)
    {
        echo "__callStatic $name $arguments[2]\n";
    }

    public function __invoke($event, $status, $number)
    {
        echo "__invoke $number\n";
    }

    public function registerCallback($event)
    {
        cl_set_event_callback($event, CL_COMPLETE, [$this, 'handlePrivately'], 6);
    }

    private function handlePrivately($event, $status, $number)
    {
        echo "private $number\n";
    }
}

function dump_user_data($event, $status, $user_data)
{
    var_dump($user_data);
}

$event = cl_create_user_event($context);
cl_set_event_callback($event, CL_COMPLETE, 'dump_user_data');
cl_set_event_callback($event, CL_COMPLETE, new Listener(), 2);
cl_set_event_callback($event, CL_COMPLETE, [new Listener(), 'first'], 3);
cl_set_event_callback($event, CL_COMPLETE, [new Listener(), 'second'], 4);
cl_set_event_callback($event, CL_COMPLETE, 'Listener::third', 5);
(new Listener())->registerCallback($event);
gc_collect_cycles();
cl_set_user_event_status($event, CL_COMPLETE);
var_dump(cl_dispatch_callbacks());
?>
--EXPECT--
NULL
__invoke 2
__call first 3
__call second 4
__callStatic third 5
private 6
int(6)

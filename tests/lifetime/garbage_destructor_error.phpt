--TEST--
A destructor that an allocation triggers can throw, or release the allocation's context
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/garbage.inc';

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

foreach ([fn () => throw new LogicException('from a destructor'), 'cl_release'] as $action) {
    $context = cl_create_context(get_device());
    create_garbage_cycle(new Finalizer(fn () => $action($context)));
    print_exception(function () use ($context) {
        for ($i = 0; $i < 32; $i++) {
            create_garbage_cycle(cl_create_buffer($context, CL_MEM_READ_WRITE, ALLOCATION_SIZE));
        }
    });
    gc_collect_cycles();
}
?>
--EXPECT--
LogicException: from a destructor
TypeError: cl_create_buffer(): Argument #1 ($context) must be a cl_context resource, released resource given

--TEST--
An object that its own callback refers to lives until the callback has run, and no longer
--EXTENSIONS--
opencl
--FILE--
<?php

require __DIR__ . '/../support.inc';

class Job
{
    private $done;

    public function __construct($start_event)
    {
        $this->done = cl_enqueue_marker_with_wait_list(cl_get_default_queue(), [$start_event]);
        cl_set_event_callback($this->done, CL_COMPLETE, fn ($event) => print_json($event === $this->done), $this);
    }

    public function __destruct()
    {
        echo "destroyed\n";
    }
}

new Job($start_event = cl_create_user_event(cl_get_default_context()));
gc_collect_cycles();
echo "collected\n";
cl_set_user_event_status($start_event, CL_COMPLETE);
cl_finish(cl_get_default_queue());
echo "end\n";
?>
--EXPECT--
collected
true
destroyed
end

--TEST--
A fatal error inside a callback does not disable callbacks in the next request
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

check_worker_recovery(<<<'PHP'
    $marker = cl_enqueue_marker_with_wait_list(cl_get_default_queue());
    cl_set_event_callback($marker, CL_COMPLETE, function () {
        $handles = enqueue_pending_work();
        eval('function double_on_device() {}');
    });
    cl_wait_for_events([$marker]);
    PHP);
?>
--EXPECTF--
Fatal error: Cannot redeclare %Sdouble_on_device() %s
healthy
same worker and context

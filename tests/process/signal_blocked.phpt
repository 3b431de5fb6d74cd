--TEST--
A signal that the script blocks stays pending, and no driver thread receives it
--EXTENSIONS--
opencl
pcntl
--SKIPIF--
<?php

if (!function_exists('pcntl_sigtimedwait')) {
    die('skip the system has no sigtimedwait()');
}
?>
--FILE--
<?php

require __DIR__ . '/process.inc';

print_json(run_mark_kernel(build_mark_kernel(callback: fn () => null), 4096));
$marker = cl_enqueue_marker_with_wait_list(cl_get_default_queue());
cl_set_event_callback($marker, CL_COMPLETE, fn () => null);
cl_wait_for_events([$marker]);

// A driver thread with SIGTERM unblocked would receive it, which would terminate the process
pcntl_sigprocmask(SIG_BLOCK, [SIGTERM]);
raise_signal('TERM');
print_json(pcntl_sigtimedwait([SIGTERM], $info, 30) === SIGTERM);
?>
--EXPECT--
4096
true

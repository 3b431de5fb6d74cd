--TEST--
The default context outlives a request, and its handles do not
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

$server = start_fpm();
$first = $server->run(<<<'PHP'
    $retained = [double_on_device([1, 2]), create_buffer([1], 'int'), cl_create_command_queue(cl_get_default_context())];
    echo get_default_context_id();
    cl_release(cl_get_default_queue());
    cl_release(cl_get_default_context());
    PHP);

echo $server->run(<<<'PHP'
    print_json(preg_grep('/^cl_/', array_map('get_resource_type', get_resources())));
    PHP);

// If the default context had been freed, one of these contexts would probably reuse its address
$second = $server->run(<<<'PHP'
    $other_contexts = array_map('cl_create_context', cl_get_device_ids());
    echo get_default_context_id();
    PHP);
print_json($first === $second);
echo $server->run('check_worker_health();');
?>
--EXPECT--
[]
true
healthy

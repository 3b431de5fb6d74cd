--TEST--
A PATH that the pool sets is not modified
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

$server = start_fpm(pool: ['env[PATH]' => '/bin:/usr/bin']);
echo $server->run('print_json([double_on_device([1, 2]), getenv("PATH")]);');
?>
--EXPECT--
[[2,4],"/bin:/usr/bin"]

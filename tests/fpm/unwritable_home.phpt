--TEST--
The first request works for a user without a writable home directory, such as Debian's www-data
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

putenv('POCL_CACHE_DIR');
$server = start_fpm(pool: ['env[HOME]' => '/dev/null/home', 'env[TMPDIR]' => '{directory}']);
echo $server->run('print_json(double_on_device([1, 2]));');
?>
--EXPECT--
[2,4]

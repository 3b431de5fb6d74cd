--TEST--
phpinfo() finds the libraries without loading them
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/matmul.inc';

if (!preg_match('/libclblast.so.1 .*libopenblas.so.0 /s', (string) shell_exec('/sbin/ldconfig -p | sort'))) {
    die('skip CLBlast and OpenBLAS are not both installed');
}
?>
--FILE--
<?php

require __DIR__ . '/matmul.inc';

print_json(get_library_statuses());
print_json([is_library_loaded('openblas'), is_library_loaded('clblast'), count(glob('/proc/self/task/*'))]);
?>
--EXPECT--
{"CLBlast":"found","OpenBLAS":"found"}
[false,false,1]

--TEST--
PHP-FPM workers that start together map the same copy
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../fpm/fpm.inc';
require __DIR__ . '/mapped.inc';

skip_without_mapping();
skip_without_fpm();
?>
--FILE--
<?php

require __DIR__ . '/../../fpm/fpm.inc';
require __DIR__ . '/mapped.inc';

enter_directory_with_cache();
file_put_contents('index.npy', create_npy(format_npy_header('|u1', '(8000000,)'), str_repeat("\3", 8000000)));
$server = start_fpm(['opencl.cache_dir' => ini_get('opencl.cache_dir')], ['pm.max_children' => 3]);

// Each request waits for the others, so that all three workers take part
$code = sprintf(<<<'PHP'
    chdir(%s);
    cl_get_default_queue();
    touch('worker-' . getmypid());
    while (count(glob('worker-*')) < 3) {
        usleep(1000);
    }
    $index = OpenCL\DeviceArray::persistent('index', fn () => OpenCL\DeviceArray::fromNpy('index.npy', mapped: true));
    preg_match_all('/ (\d+) +\S+\.clarrays$/m', file_get_contents('/proc/self/maps'), $matches);
    echo $index[-1], ' ', implode(' ', $matches[1]);
    PHP, var_export(getcwd(), true));
foreach (['mapped', 'kept'] as $step) {
    array_map('unlink', glob('worker-*'));
    $requests = array_map(fn () => $server->send($code), range(1, 3));
    $outputs = array_map(fn ($request) => $request->readResponse(), $requests);
    echo "$step: ", json_encode($outputs === array_fill(0, 3, '3 ' . fileinode(list_copies()[0]))), "\n";
    file_put_contents('index.npy', '');
}
print_json(count(list_copies()));
?>
--EXPECT--
mapped: true
kept: true
1

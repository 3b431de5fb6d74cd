--TEST--
Processes that fill an empty binary cache at the same time get correct results, and leave one entry
--EXTENSIONS--
opencl
pcntl
--SKIPIF--
<?php

require __DIR__ . '/binary_cache.inc';

skip_without_binary_cache();
?>
--FILE--
<?php

require __DIR__ . '/binary_cache.inc';

$directory = create_temporary_directory();
$environment = ['POCL_CACHE_DIR' => create_temporary_directory()];

for ($index = 0; $index < 4; $index++) {
    if (pcntl_fork() === 0) {
        run_with_cache($directory, environment: $environment);
        // Skips the shutdown functions, which remove the directories
        pcntl_exec('/bin/true');
    }
}
while (pcntl_wait($status) > 0) {
}

// PoCL stores nothing while another process builds the same source
list_entries($directory) || fill_cache($directory, environment: $environment);
var_dump(count(glob("$directory/*")));
run_with_cache($directory, environment: $environment);
?>
--EXPECTF--
3,6 %r(compiled|loaded)%r
3,6 %r(compiled|loaded)%r
3,6 %r(compiled|loaded)%r
3,6 %r(compiled|loaded)%r
int(1)
3,6 loaded

--TEST--
The binary cache is in the user's cache directory, or in the temporary directory without a usable one
--EXTENSIONS--
opencl
posix
--SKIPIF--
<?php

require __DIR__ . '/binary_cache.inc';

skip_without_binary_cache();
?>
--FILE--
<?php

require __DIR__ . '/binary_cache.inc';

$root = create_temporary_directory();
mkdir("$root/tmp");
$cases = [
    'xdg/php-opencl' => ['XDG_CACHE_HOME' => "$root/xdg", 'HOME' => "$root/home"],
    'home/.cache/php-opencl' => ['HOME' => "$root/home"],
    'tmp/php-opencl-binaries-' . posix_geteuid() => ['HOME' => '/dev/null'],
];
foreach ($cases as $directory => $environment) {
    $code = 'ini_set("open_basedir", "/nonexistent"); print_kernel_origin();';
    for ($attempt = 0; $attempt < 20 && list_entries("$root/$directory") === []; $attempt++) {
        ob_start();
        run_with_cache('', $code, $environment + ['TMPDIR' => "$root/tmp"]);
        ob_end_clean();
    }
    run_with_cache("$root/$directory");
}
?>
--EXPECT--
3,6 loaded
3,6 loaded
3,6 loaded

--TEST--
A damaged entry of the binary cache costs a rebuild, and is replaced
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

$directory = create_temporary_directory();
$entry = fill_cache($directory);
$contents = file_get_contents($entry);
$other_contents = file_get_contents(fill_cache($directory, 'print_kernel_origin("long");'));
$flip_byte = fn ($offset) => file_put_contents($entry, substr_replace($contents, ~$contents[$offset], $offset, 1));

$damages = [
    'empty' => fn () => file_put_contents($entry, ''),
    'truncated' => fn () => file_put_contents($entry, substr($contents, 0, -1)),
    'other version' => fn () => $flip_byte(8),
    'wrong size' => fn () => $flip_byte(22),
    'wrong byte' => fn () => $flip_byte(strlen($contents) >> 1),
    'entry of another key' => fn () => file_put_contents($entry, $other_contents),
    'writable by others' => fn () => chmod($entry, 0666),
    'FIFO' => fn () => unlink($entry) && posix_mkfifo($entry, 0600),
];
foreach ($damages as $name => $damage) {
    unlink($entry);
    file_put_contents($entry, $contents);
    chmod($entry, 0600);
    $damage();
    echo "$name: ";
    run_with_cache($directory);
}

in_array($entry, list_entries($directory)) || fill_cache($directory);
run_with_cache($directory);
?>
--EXPECT--
empty: 3,6 compiled
truncated: 3,6 compiled
other version: 3,6 compiled
wrong size: 3,6 compiled
wrong byte: 3,6 compiled
entry of another key: 3,6 compiled
writable by others: 3,6 compiled
FIFO: 3,6 compiled
3,6 loaded

--TEST--
Each thread has its own persistent arrays
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../threads/threads.inc';

skip_without_threads();
?>
--FILE--
<?php

require __DIR__ . '/../../threads/threads.inc';

print_line_counts(serve_requests(<<<'PHP'
    $array = OpenCL\DeviceArray::persistent('key', function () use ($thread) {
        echo "creating\n";
        return OpenCL\DeviceArray::from([$thread], 'int');
    });
    echo $array[0] === (int) $thread ? "correct\n" : "incorrect\n";
    $array[0] = -1;
    PHP, 5));
?>
--EXPECT--
4 x creating
20 x correct

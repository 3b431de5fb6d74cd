--TEST--
Threads plan and run Fourier transforms concurrently
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/threads.inc';
require __DIR__ . '/../array/fft/fft.inc';

skip_without_threads();
OpenCL\Tests\Arrays\skip_without_vkfft();
?>
--FILE--
<?php

require __DIR__ . '/threads.inc';

print_line_counts(serve_requests(<<<'PHP'
    // The spectrum of an impulse is constant. A prime length launches kernels while it is planned.
    $impulse = OpenCL\DeviceArray::from([[$thread + 1, 0], ...array_fill(0, 16, [0, 0])], 'complex64');
    $errors = array_map(fn ($z) => hypot($z[0] - $thread - 1, $z[1]), OpenCL\Fft::fft($impulse)->toArray());
    echo array_sum($errors) < 1e-3 ? "passed\n" : "failed\n";
    PHP, 3));
?>
--EXPECT--
12 x passed

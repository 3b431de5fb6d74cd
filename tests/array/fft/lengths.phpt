--TEST--
Transforms of short, odd and prime lengths match their definition
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/fft.inc';
OpenCL\Tests\Arrays\skip_without_vkfft();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

require __DIR__ . '/fft.inc';

// OPENCL_FFT_LENGTHS=100,101 adds all four transforms of these lengths
$cases = [['fft', 1], ['irfft', 1], ['rfft', 2], ['fft', 210], ['irfft', 105], ['fft', 67]];
foreach (array_filter(explode(',', (string) getenv('OPENCL_FFT_LENGTHS'))) as $length) {
    array_push($cases, ...array_map(fn ($method) => [$method, (int) $length], ['fft', 'ifft', 'rfft', 'irfft']));
}
$correct_count = 0;
foreach ($cases as [$method, $length]) {
    $result = check_transform($method, $length, row_count: 11);
    echo $result === 'correct' ? '' : "$method of $length: $result\n";
    $correct_count += $result === 'correct';
}
echo $correct_count === count($cases) ? 'All' : $correct_count, " transforms are correct\n";
echo 'Columns: ', check_transform('ifft', 12, row_count: 3, column_count: 5), "\n";
echo 'Widest type: ', check_transform('irfft', 26, is_double: has_double()), "\n";
?>
--EXPECT--
All transforms are correct
Columns: correct
Widest type: correct

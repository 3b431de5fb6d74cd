--TEST--
Fourier transforms, frequencies and shifts match numpy.fft
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../fft/fft.inc';
OpenCL\Tests\Arrays\skip_without_vkfft();
require __DIR__ . '/../../python.inc';
skip_without_numpy();
skip_without('double_fp_config', 'double');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use OpenCL\Fft;

require __DIR__ . '/../numpy.inc';
require __DIR__ . '/../fft/fft.inc';

// Most cases transform a length of 6 or 5, since each length compiles its own kernels
$x = create_sample([5, 6], 'float', limit: 1);
$y = create_sample([5, 6], 'float', limit: 1);
$z = DeviceArray::complex($x, $y)->compute();
$h = create_sample([6], 'half', limit: 1);
$i = create_sample([6], 'short', limit: 100, step: 1);
$cases = [
    'fft(z)' => fn () => Fft::fft($z),
    'ifft(z, norm="ortho")' => fn () => Fft::ifft($z, norm: 'ortho'),
    'ifft(z, norm="forward")' => fn () => Fft::ifft($z, norm: 'forward'),
    'fft(x, 6, 0, "forward")' => fn () => Fft::fft($x, 6, 0, 'forward'),
    'fft(z[::-2, ::-1], 5)' => fn () => Fft::fft($z['::-2, ::-1'], 5),
    'fft(z[2])' => fn () => Fft::fft($z[2]),
    'fft(z[:0])' => fn () => Fft::fft($z[':0']),
    'fft(z[:, :0], 6)' => fn () => Fft::fft($z[':, :0'], 6),
    'fft(h)' => fn () => Fft::fft($h),
    'fft(i)' => fn () => Fft::fft($i),
    'fft([1, 2.5, 3], 6)' => fn () => Fft::fft([1, '2.5', 3], 6),
    'fftn([[1, 2], [3, 4]], [6], [1])' => fn () => Fft::fftn([[1, 2], [3, 4]], [6]),
    'fftshift([1, 2, 3])' => fn () => Fft::fftShift([1, 2, 3]),
    'rfft(x)' => fn () => Fft::rfft($x),
    'rfft(x, axis=0)' => fn () => Fft::rfft($x, axis: 0),
    'irfft(z[:, :4])' => fn () => Fft::irfft($z[':, :4']),
    'irfft(z, 5)' => fn () => Fft::irfft($z, 5),
    'irfft(x[:2], 6, 0)' => fn () => Fft::irfft($x[':2'], 6, 0),
    'fftn(z)' => fn () => Fft::fftn($z),
    'fftn(z[None], (-1, 5), (1, 2))' => fn () => Fft::fftn($z['None'], [-1, 5]),
    'ifftn(z, axes=[0])' => fn () => Fft::ifftn($z, axes: 0),
    'rfftn(x, norm="ortho")' => fn () => Fft::rfftn($x, norm: 'ortho'),
    'rfftn(x.T, axes=(1, 0))' => fn () => Fft::rfftn($x->transpose(), axes: [1, 0]),
    'irfftn(z[:, :4])' => fn () => Fft::irfftn($z[':, :4']),
    'irfftn(z, (5, 5), (1, 0))' => fn () => Fft::irfftn($z, [5, 5], [1, 0]),
    'fftfreq(6, 0.1)' => fn () => Fft::fftFreq(6, 0.1, 'double'),
    'fftfreq(5)' => fn () => Fft::fftFreq(5),
    'fftfreq(1)' => fn () => Fft::fftFreq(1),
    'rfftfreq(5, 2)' => fn () => Fft::rfftFreq(5, 2),
    'fftshift(z)' => fn () => Fft::fftShift($z),
    'ifftshift(z, 0)' => fn () => Fft::ifftShift($z, 0),
];

$code = NUMPY_PRELUDE . "from numpy.fft import *\n";
foreach (compact('x', 'y', 'h', 'i') as $name => $array) {
    $code .= "$name = " . format_numpy_array($array) . "\n";
}
$code .= "z = x + 1j * y\nresults = [" . implode(', ', array_keys($cases)) . "]\n";
$output = run_numpy($code . 'print(json.dumps([[a.shape, [[v.real, v.imag] for v in a.ravel().tolist()]] for a in results]))');
$expected_results = json_decode($output) ?? exit($output);
foreach (array_keys($cases) as $index => $expression) {
    [$result, [$shape, $expected]] = [$cases[$expression](), $expected_results[$index]];
    $errors = array_map(fn ($a, $b) => hypot($a[0] - $b[0], $a[1] - $b[1]), read_complex_elements($result), $expected);
    $tolerance = in_array($result->type, ['double', 'complex128']) ? 1e-12 : 1e-5;
    echo "$expression: ", $result->shape === $shape && array_sum($errors) <= $tolerance * count($errors) ? $result->type : 'WRONG', "\n";
}
?>
--EXPECT--
fft(z): complex64
ifft(z, norm="ortho"): complex64
ifft(z, norm="forward"): complex64
fft(x, 6, 0, "forward"): complex64
fft(z[::-2, ::-1], 5): complex64
fft(z[2]): complex64
fft(z[:0]): complex64
fft(z[:, :0], 6): complex64
fft(h): complex64
fft(i): complex128
fft([1, 2.5, 3], 6): complex128
fftn([[1, 2], [3, 4]], [6], [1]): complex128
fftshift([1, 2, 3]): double
rfft(x): complex64
rfft(x, axis=0): complex64
irfft(z[:, :4]): float
irfft(z, 5): float
irfft(x[:2], 6, 0): float
fftn(z): complex64
fftn(z[None], (-1, 5), (1, 2)): complex64
ifftn(z, axes=[0]): complex64
rfftn(x, norm="ortho"): complex64
rfftn(x.T, axes=(1, 0)): complex64
irfftn(z[:, :4]): float
irfftn(z, (5, 5), (1, 0)): float
fftfreq(6, 0.1): double
fftfreq(5): float
fftfreq(1): float
rfftfreq(5, 2): float
fftshift(z): complex64
ifftshift(z, 0): complex64

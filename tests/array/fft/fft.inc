<?php

// Compares transforms with the definition of the discrete Fourier transform.

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use OpenCL\Fft;

require_once __DIR__ . '/../array.inc';

function has_vkfft()
{
    ob_start();
    (new \ReflectionExtension('opencl'))->info();
    return preg_match('/^VkFFT => \d/m', ob_get_clean()) === 1;
}

// For --SKIPIF--
function skip_without_vkfft()
{
    if (!has_vkfft()) {
        die('skip the extension was built without VkFFT');
    }
}

// Returns the elements in row-major order, each as [$real, $imaginary]
function read_complex_elements($array)
{
    return array_map(fn ($value) => is_array($value) ? $value : [$value, 0.0], read_elements($array));
}

// Returns a seeded random array, without compiling a kernel
function create_signal($shape, $type)
{
    static $randomizer = new \Random\Randomizer(new \Random\Engine\Mt19937(20));
    $elements = [];
    for ($i = array_product($shape); $i > 0; $i--) {
        $parts = [$randomizer->getInt(-1024, 1024) / 1024, $randomizer->getInt(-1024, 1024) / 1024];
        $elements[] = str_starts_with($type, 'complex') ? $parts : $parts[0];
    }
    return DeviceArray::from($elements, $type)->reshape($shape);
}

// Returns element `$index` of the transform `$method` of `$row`, whose signal has `$length` elements
function compute_dft_element($method, $row, $length, $index)
{
    $is_inverse = $method[0] === 'i';
    [$real, $imaginary] = [0.0, 0.0];
    foreach ($row as $j => [$x, $y]) {
        $angle = ($is_inverse ? 2 : -2) * M_PI * ($j * $index % $length) / $length;
        $weight = ($method === 'irfft' && $j > 0 && 2 * $j < $length ? 2 : 1) / ($is_inverse ? $length : 1);
        $real += $weight * ($x * cos($angle) - $y * sin($angle));
        $imaginary += $weight * ($x * sin($angle) + $y * cos($angle));
    }
    return [$real, $method === 'irfft' ? 0.0 : $imaginary];
}

// Transforms the second axis of a random array of the shape [$row_count, $length, $column_count], and compares a
// sample of the result. Returns "correct", or a description of the first difference.
function check_transform($method, $length, $row_count = 1, $column_count = 1, $is_double = false)
{
    $type = $method === 'rfft' ? ($is_double ? 'double' : 'float') : ($is_double ? 'complex128' : 'complex64');
    $input_length = $method === 'irfft' ? intdiv($length, 2) + 1 : $length;
    $output_length = $method === 'rfft' ? intdiv($length, 2) + 1 : $length;
    $input = create_signal([$row_count, $input_length, $column_count], $type);
    $elements = read_complex_elements($input);
    $output = $column_count > 1
        ? Fft::$method($input, $length, 1)
        : Fft::$method($input->reshape([$row_count, -1]), $length)->reshape([$row_count, -1, 1]);
    $results = read_complex_elements($output);
    if ($output->shape !== [$row_count, $output_length, $column_count]) {
        return 'the shape is ' . json_encode($output->shape);
    }
    if (read_complex_elements($input) !== $elements) {
        return 'the input has changed';
    }
    $tolerance = ($is_double ? 2e-13 : 1e-5) * sqrt($length) / ($method[0] === 'i' ? $length : 1);
    foreach (array_unique([0, intdiv($row_count, 2), $row_count - 1]) as $row_index) {
        $column = ($row_index + $column_count - 1) % $column_count;
        $row = [];
        for ($j = 0; $j < $input_length; $j++) {
            $row[] = $elements[($row_index * $input_length + $j) * $column_count + $column];
        }
        foreach (array_unique([0, 1 % $output_length, intdiv($output_length, 3), $output_length - 1]) as $index) {
            $expected = compute_dft_element($method, $row, $length, $index);
            $actual = $results[($row_index * $output_length + $index) * $column_count + $column];
            if (!(hypot($actual[0] - $expected[0], $actual[1] - $expected[1]) <= $tolerance)) {
                return "[$row_index, $index, $column] is " . json_encode($actual) . ', not ' . json_encode($expected);
            }
        }
    }
    return 'correct';
}

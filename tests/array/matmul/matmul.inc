<?php

// Shared functions of the matmul tests. Operands are small integer values, whose sums are exact in any order.

use OpenCL\DeviceArray;
use OpenCL\HostArray;

require_once __DIR__ . '/../../support.inc';

function create_operand($shape, $type = 'float', $queue = null)
{
    static $random = new Random\Randomizer(new Random\Engine\Mt19937(1));
    $values = new HostArray(array_product($shape), $type);
    for ($i = 0; $i < count($values); $i++) {
        $values[$i] = $random->getInt(-4, 4);
    }
    return DeviceArray::from($values, queue: $queue)->reshape($shape);
}

function get_nesting_depth($nested)
{
    return is_array($nested) ? 1 + get_nesting_depth($nested[0]) : 0;
}

// NumPy's matmul, on nested lists
function compute_reference_product($a, $b)
{
    [$first, $second] = [get_nesting_depth($a), get_nesting_depth($b)];
    if ($first > 2 && $first === $second) {
        $multiply_batch = fn ($i) => compute_reference_product($a[$i % count($a)], $b[$i % count($b)]);
        return array_map($multiply_batch, range(0, max(count($a), count($b)) - 1));
    }
    if ($second > 2 && $second > $first) {
        return array_map(fn ($slice) => compute_reference_product($a, $slice), $b);
    }
    if ($first > 1) {
        return array_map(fn ($slice) => compute_reference_product($slice, $b), $a);
    }
    if ($second > 1) {
        return array_map(fn ($j) => compute_reference_product($a, array_column($b, $j)), array_keys($b[0]));
    }
    $sum = 0;
    foreach ($a as $i => $value) {
        $sum += $value * $b[$i];
    }
    return $sum;
}

function print_result($name, $result, $is_correct)
{
    echo "$name: ", json_encode($result->shape ?? []), $is_correct ? "\n" : " is wrong\n";
}

// Reads `$a` and `$b` only after the product, since reading makes them contiguous
function check_product($name, $a, $b)
{
    $result = $a->matmul($b);
    $actual = $result instanceof DeviceArray ? $result->toArray() : $result;
    print_result($name, $result, $actual == compute_reference_product($a->toArray(), $b->toArray()));
}

// Freivalds' algorithm, for sizes too large for the PHP reference. Integer products never use a GEMM kernel.
function is_product($result, $a, $b)
{
    [$result, $a, $b] = array_map(fn ($array) => $array->astype('int')->compute(), [$result, $a, $b]);
    $x = DeviceArray::from(range(1, $b->shape[count($b->shape) - 1]), 'long')->reshape([-1, 1]);

    return $result->matmul($x)->toArray() === $a->matmul($b->matmul($x))->toArray();
}

function check_large_product($name, $a, $b)
{
    $result = $a->matmul($b)->compute();
    print_result($name, $result, is_product($result, $a, $b));
}

// Covers every operand layout that a BLAS library accepts directly or receives as a copy
function check_layouts($m, $k, $n)
{
    check_large_product('contiguous', create_operand([$m, $k]), create_operand([$k, $n]));
    check_large_product('transposed', create_operand([$k, $m])->transpose(), create_operand([$n, $k])->transpose());
    $odd_rows = create_operand([2 * $m + 1, $k])->slice(1, step: 2);
    check_large_product('sliced', $odd_rows, create_operand([$k, $n + 5])->slice(5, axis: 1));
    check_large_product('reversed', create_operand([$m, $k])->slice(-1, step: -1), create_operand([$k, $n]));
    check_large_product('same buffer', $a = create_operand([$m, $k]), $a->transpose());
    check_large_product('batch and matrix', create_operand([2, $m, $k]), create_operand([$k, $n]));
    check_large_product('matrix and batch', create_operand([$m, $k]), create_operand([2, $k, $n]));
    $odd_matrices = create_operand([4, $m, $k])->slice(1, step: 2);
    check_large_product('sliced batches', $odd_matrices, create_operand([2, $k, $n]));
    check_large_product('crossed batches', create_operand([2, 1, $m, $k]), create_operand([2, $k, $n]));

    // The next result reuses this NaN-filled buffer from the pool
    DeviceArray::full([$m, $n], NAN, 'float')->compute();
    check_large_product('over NaN', create_operand([$m, $k]), create_operand([$k, $n]));
}

function count_built_kernels()
{
    $statistics = DeviceArray::getStatistics();

    return $statistics['compile_count'] + $statistics['binary_cache_hit_count'];
}

function is_library_loaded($library)
{
    return str_contains(file_get_contents('/proc/self/maps'), "/lib$library");
}

function find_threads_accepting_signals()
{
    $accepts_sigterm = function ($file) {
        $sigterm_bit = 1 << 14;
        preg_match('/^SigBlk:\s*\w{8}(\w{8})$/m', file_get_contents($file), $mask);
        return !(hexdec($mask[1]) & $sigterm_bit);
    };
    return array_values(array_filter(glob('/proc/self/task/*/status'), $accepts_sigterm));
}

function get_library_statuses()
{
    ob_start();
    (new ReflectionExtension('opencl'))->info();
    preg_match_all('/^(CLBlast|OpenBLAS) => (.*)$/m', ob_get_clean(), $rows);
    return array_combine($rows[1], $rows[2]);
}

// For --SKIPIF--
function skip_without_library($name)
{
    if (get_library_statuses()[$name] !== 'found') {
        die("skip $name is not installed");
    }
}

function skip_with_float_tensor_cores()
{
    if (cl_get_platform_info(get_device_info('platform'), CL_PLATFORM_NAME) !== 'NVIDIA CUDA') {
        return;
    }
    $major = cl_get_device_info(get_device(), CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV);
    $minor = cl_get_device_info(get_device(), CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV);
    if ($major === 10 || in_array("$major.$minor", ['8.0', '9.0'])) {
        die('skip the tensor cores compute these products');
    }
}

function skip_unless_cpu()
{
    if (get_device_info('type') & CL_DEVICE_TYPE_GPU) {
        die('skip the device is not a CPU');
    }
}

<?php

// A call for each primitive of the array engine and each path through the host, for the fault and soak tests.

use OpenCL\DeviceArray;
use OpenCL\Fft;
use OpenCL\Linalg;

// Returns a positive definite matrix
function create_operand($queue = null)
{
    return DeviceArray::from([[6, 1, 2, 0], [1, 7, 0, 3], [2, 0, 8, 1], [0, 3, 1, 9]], 'float', $queue);
}

// Each function takes the result of create_operand(), and returns a value that json_encode() reads
function list_array_operations()
{
    $write = function ($x, $subscript) {
        $copy = clone $x;
        $copy[$subscript] = 0;
        return $copy;
    };

    return [
        'element-wise' => fn ($x) => ($x * $x->transpose() + 1)->sqrt(),
        'random' => fn ($x) => DeviceArray::uniform(4, 'float', 1, $x->queue),
        'reduction' => fn ($x) => $x->sum(),
        'row kernel' => fn ($x) => $x->softmax(),
        'scan' => fn ($x) => $x->cumsum(),
        'sort' => fn ($x) => $x->sort(),
        'topK' => fn ($x) => $x->topK(2),
        'median' => fn ($x) => $x->median(-1),
        'unique' => fn ($x) => $x->unique(),
        'filter' => fn ($x) => $x[$x->gt(2)],
        'take' => fn ($x) => $x->take([3, 0]),
        'scatter' => fn ($x) => $x->scatter([1, 1], 5, 'add'),
        'histogram' => fn ($x) => $x->histogram(3, [0, 9]),
        'concatenate' => fn ($x) => DeviceArray::concatenate([$x, $x], 1),
        'matmul' => fn ($x) => $x->matmul($x),
        'attention' => fn ($x) => DeviceArray::attention($x, $x, $x),
        'complex' => fn ($x) => DeviceArray::complex($x, 1)->exp()->sum(0),
        'complex matmul' => fn ($x) => $x->astype('complex64')->matmul($x->astype('complex64')),
        'solve' => fn ($x) => Linalg::solve($x, $x['0']),
        'lstsq' => fn ($x) => Linalg::lstsq($x[':, :2'], $x['0']),
        'svd' => fn ($x) => Linalg::svd($x),
        'eig' => fn ($x) => Linalg::eig($x->transpose()),
        'fft' => fn ($x) => Fft::fft($x),
        'real fft' => fn ($x) => Fft::irfft(Fft::rfft($x, 6, 0), 6, 0),
        'convolve' => fn ($x) => $x->convolve([[1, 2], [3, 5]], 'same'),
        'separable correlate' => fn ($x) => $x->correlate([[1, 2, 1], [2, 4, 2], [1, 2, 1]]),
        'resize' => fn ($x) => $x->astype('uchar')->reshape([2, 2, 4])->resize(3, 1),
        'write' => fn ($x) => $write($x, '1:, ::2'),
        'element write' => fn ($x) => $write($x, [1, 2]),
        'queue change' => fn ($x) => $x->to(cl_create_command_queue(cl_get_command_queue_info($x->queue)['context'])),
    ];
}

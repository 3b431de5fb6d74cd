<?php

// Complex arrays in each memory access pattern and kernel kind.

namespace OpenCL\Tests\Arrays;

require_once __DIR__ . '/complex.inc';

function check_layouts($type, $row_count, $column_count)
{
    $z = create_complex_sample([$row_count, $column_count], $type);
    $inputs = [
        'z' => $z,
        'v' => create_complex_sample([$column_count], $type),
        'x' => create_sample([$column_count, 5], 'float', 2, 1 / 64),
        'indices' => create_sample([7], 'int', $column_count - 1, 1),
    ];
    $cases = [
        '$z * $v + $z[":, :1"] - $z["::-1, ::-1"]' => 'z * v + z[:, :1] - z[::-1, ::-1]',
        '$z->transpose()["1:, ::2"] + $z[":3, 1:"]->transpose()[":, :1"]' => 'z.T[1:, ::2] + z[:1, 1:].T',
        '$z->reshape(-1)["1:"]->conj()' => 'z.ravel()[1:].conj()',
        '$z->take($indices, 1) * 2' => 'z.take(indices, 1) * 2',
        '$z[$z->real()->gt(0)]' => 'z[z.real > 0]',
        '$v->scatter($indices, [1, 2], "add")->put([0], [3, 4])'
            => '(u := v.copy(), np.add.at(u, indices, 1 + 2j), u.put(0, 3 + 4j))[0]',
        '$z->sum()' => 'z.sum()',
        '$z->sum(0)' => 'z.sum(0)',
        '($z / 16 + 1)->prod(1)' => '(z / 16 + 1).prod(1)',
        '($v / 16 + 1)->cumprod()' => '(v / 16 + 1).cumprod()',
        '$z->cumsum(0)' => 'z.cumsum(0)',
        '$z / $z->norm(1, keepDims: true)' => 'z / np.linalg.norm(z, axis=1, keepdims=True)',
        '$z->matmul($v)' => 'z @ v',
        '$z[":, 0"]->matmul($z)' => 'z[:, 0] @ z',
        '$z->matmul($x) * [0, 1]' => 'z @ x * 1j',
        '$z->matmul($z[":5"]->transpose())' => 'z @ z[:5].T',
    ];
    check_cases($inputs, $cases, NUMPY_TOLERANCES[$z->real()->type]);
}

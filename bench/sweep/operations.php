<?php

// Every DeviceArray operation, by group: the PHP code, the NumPy code and, if different, PyOpenCL's ('' for none).
//
// The variables name the operands. $a, $b and $c have the row's type and $shape ($n elements), and $t the reverse of
// that shape; $row and $column broadcast against it, and $w has 16 columns. $m is a mask of that shape, and $keep one
// of its first axis. $i and $j are indices along its first and last axis, $p is a permutation, and $labels go up to
// 255. $host, $list, $file and $safetensors contain the elements of $a. $target is an array to write in place, and
// $definite has positive definite matrices. NumPy code that calls torch runs only in PyTorch.

declare(strict_types=1);

$defineMath = static fn (array $numPyCode, string $php, string $arguments): array => array_map(
    static fn (string $name, ?string $numPy): array
        => [sprintf($php, $name), $numPy ?? "np.$name($arguments)", "math.$name($arguments)"],
    array_keys($numPyCode),
    $numPyCode,
);
$withSameName = static fn (string $names): array => array_fill_keys(explode(' ', $names), null);
$defineByName = static fn (string $names, string $php, string $numPy, ?string $pyOpenCl = null): array => array_map(
    static fn (string $name): array
        => [sprintf($php, $name), sprintf($numPy, $name), sprintf($pyOpenCl ?? $numPy, $name)],
    explode(' ', $names),
);
$defineMethods = static fn (array $operators): array => array_map(
    static fn (string $name, string $operator): array => ["\$a->$name(\$b)", "a $operator b"],
    array_keys($operators),
    $operators,
);
$defineWithoutPyOpenCl = static fn (array $numPyCode): array => array_map(
    static fn (string $php, string $numPy): array => [$php, $numPy, ''],
    array_keys($numPyCode),
    $numPyCode,
);
$defineAlongAxes = static fn (string $names): array => [
    ...$defineByName($names, '$a->%s(0)', 'a.%s(0)', ''),
    ...$defineByName($names, '$a->%s(1)', 'a.%s(1)', ''),
];

return [
    'arithmetic' => [
        ...$defineByName('+ - * / **', '$a %s $b', 'a %s b'),
        ...$defineMethods(['add' => '+', 'sub' => '-', 'mul' => '*', 'div' => '/', 'pow' => '**']),
        ...$defineMethods(['eq' => '==', 'ne' => '!=', 'lt' => '<', 'le' => '<=', 'gt' => '>', 'ge' => '>=']),
        ['$a % $b', 'np.fmod(a, b)', 'math.fmod(a, b)'],
        ['$a * 3', 'a * 3'],
        ['-$a', '-a'],
        ['$a ** 2', 'a ** 2'],
        ['$a->abs()', 'abs(a)'],
        ...$defineByName('minimum maximum', '$a->%s($b)', 'np.%s(a, b)'),
        ['$a->clip(0.25, 0.75)', 'a.clip(0.25, 0.75)', 'np.minimum(np.maximum(a, 0.25), 0.75)'],
        ['$m->where($a, $b)', 'np.where(m, a, b)', 'np.if_positive(m, a, b)'],
        ['$a->fma($b, $c)', 'a * b + c'],
        ["DeviceArray::map('x > y ? x : k * y', ['x' => \$a, 'y' => \$b, 'k' => 2], \$type)",
            'np.where(a > b, a, 2 * b)', 'np.if_positive(a > b, a, 2 * b)'],
    ],
    'bitwise' => [
        ...$defineByName('& | ^', '$a %s $b', 'a %s b'),
        ...$defineMethods(['and' => '&', 'or' => '|', 'xor' => '^']),
        ...$defineByName('<< >>', '$a %s 3', 'a %s 3'),
        ['$a->shl(3)', 'a << 3'],
        ['$a->shr(3)', 'a >> 3'],
        ['~$a', '~a'],
        ['$a->not()', '~a'],
        ['$a % 97', 'np.fmod(a, 97)', ''],
        ['$a->mod($b)', 'np.fmod(a, b)', ''],
        ['$a ** 5', 'a ** 5'],
    ],
    'math' => [
        ...$defineMath([
            ...$withSameName('sign isnan isinf isfinite signbit ceil floor rint trunc cbrt sqrt degrees radians'),
            ...$withSameName('exp exp2 expm1 log log2 log10 log1p sin sinh cos cosh tan tanh'),
            'round' => 'np.floor(a + 0.5)',
            'rsqrt' => '1 / np.sqrt(a)',
            'exp10' => '10 ** a',
            'logb' => 'np.floor(np.log2(a))',
            'erf' => 'special.erf(a)',
            'erfc' => 'special.erfc(a)',
            'tgamma' => 'special.gamma(a)',
            'lgamma' => 'special.gammaln(a)',
            'asin' => 'np.arcsin(a)',
            'acos' => 'np.arccos(a)',
            'atan' => 'np.arctan(a)',
            'asinh' => 'np.arcsinh(a)',
            'atanh' => 'np.arctanh(a)',
            'sinpi' => 'np.sin(np.pi * a)',
            'cospi' => 'np.cos(np.pi * a)',
            'tanpi' => 'np.tan(np.pi * a)',
            'asinpi' => 'np.arcsin(a) / np.pi',
            'acospi' => 'np.arccos(a) / np.pi',
            'atanpi' => 'np.arctan(a) / np.pi',
        ], '$a->%s()', 'a'),
        ['($a + 1.5)->acosh()', 'np.arccosh(a + 1.5)', 'math.acosh(a + 1.5)'],
        ...$defineMath([
            ...$withSameName('copysign fmax fmin fmod hypot'),
            'atan2' => 'np.arctan2(a, b)',
            'atan2pi' => 'np.arctan2(a, b) / np.pi',
            'fdim' => 'np.maximum(a - b, 0)',
            'remainder' => 'a - b * np.rint(a / b)',
        ], '$a->%s($b)', 'a, b'),
    ],
    'factories' => [
        ['DeviceArray::zeros($shape, $type)', 'np.full(shape, 0, dtype)',
            'np.zeros(queue, shape, dtype, allocator=pool)'],
        ['DeviceArray::full($shape, 7, $type)', 'np.full(shape, 7, dtype)', ''],
        ['DeviceArray::arange(0, $n, 1, $type)', 'np.arange(n, dtype=dtype)',
            'np.arange(queue, n, dtype=dtype, allocator=pool)'],
        ['DeviceArray::linspace(0, 1, $n, $type)', 'np.linspace(0, 1, n, dtype=dtype)', ''],
        ['DeviceArray::uniform($shape, $type)', 'generator.random(shape, dtype)',
            'generator.uniform(queue, shape, dtype, allocator=pool)'],
        ['DeviceArray::normal($shape, $type)', 'generator.standard_normal(shape, dtype)',
            'generator.normal(queue, shape, dtype, allocator=pool)'],
    ],
    'transfers' => [
        ['DeviceArray::from($host)', 'np.array(host)', 'to_device(host)'],
        ['$a->toHost()', 'to_host(a)'],
        ['DeviceArray::fromNpy($file)', 'np.load(file)', 'to_device(host_np.load(file))'],
        ['DeviceArray::fromFile($file, $type, $n, 128)', 'np.fromfile(file, dtype, n, offset=128)',
            'to_device(host_np.fromfile(file, dtype, n, offset=128))'],
        ['saved($a)', 'saved(a)'],
        ['$a->to(cl_get_default_queue())', 'a.view()', 'a.with_queue(queue)'],
        ['DeviceArray::persistent("$n", fn () => $a)', 'a.view()', ''],
    ],
    'lists' => [
        ['DeviceArray::from($list, $type)', 'np.array(list, dtype)', 'to_device(host_np.array(list, dtype))'],
        ['$a->toArray()', 'a.tolist()', 'a.get().tolist()'],
        ['[...$a]', '[*a.tolist()]', '[*a.get().tolist()]'],
        ['json_decode(json_encode($a))', 'json.loads(json.dumps(a.tolist()))',
            'json.loads(json.dumps(a.get().tolist()))'],
        ['written($a, 7, 1)', 'put(a, 7, 1)', ''],
        ['$a[7]', 'a[7].item()', 'a[7].get().item()'],
    ],
    'reductions' => [
        ...$defineByName('prod mean var std min argmin', '$a->%s()', 'a.%s().item()', 'np.%s(a).get().item()'),
        ...$defineByName('any all', '$m->%s()', 'm.%s().item()', 'm.%s().get().item()'),
        ['$a->norm()', 'np.linalg.norm(a).item()', 'np.dot(a, a).get().item() ** 0.5'],
        ['$a->dot($b)', 'a.dot(b).item()', 'np.dot(a, b).get().item()'],
        ["\$a->reduce('fmax(a, b)', 0)", 'a.max().item()', 'np.max(a).get().item()'],
    ],
    'more math' => $defineWithoutPyOpenCl([
        '$a->floorDiv(0.125)' => 'a // 0.125',
        '$a->floorMod($b)' => 'a % b',
        '$a->logAddExp($b)' => 'np.logaddexp(a, b)',
        '$a->nextAfter($b)' => 'np.nextafter(a, b)',
        '$a->sigmoid()' => 'special.expit(a)',
        '$a->gelu()' => 'a * special.ndtr(a)',
        '$a->diff()' => 'np.diff(a)',
        'DeviceArray::ones($shape, $type)' => 'np.ones(shape, dtype)',
        '$a->sum(skipNan: true)' => 'np.nansum(a).item()',
        '$a->mean(skipNan: true)' => 'np.nanmean(a).item()',
        '$a->var(skipNan: true, ddof: 1)' => 'np.nanvar(a, ddof=1).item()',
        '$a->max(skipNan: true)' => 'np.nanmax(a).item()',
        '$a->argmax(skipNan: true)' => 'np.nanargmax(a).item()',
    ]),
    'integer division' => $defineWithoutPyOpenCl([
        '$a->floorDiv(7)' => 'a // 7',
        '$a->floorMod(7)' => 'a % 7',
        '$a->floorDiv($b)' => 'a // b',
    ]),
    'statistics' => $defineWithoutPyOpenCl([
        '$a->median()' => 'np.median(a).item()',
        '$a->median(skipNan: true)' => 'np.nanmedian(a).item()',
        '$a->quantile([0.25, 0.5, 0.75])' => 'np.quantile(a, [0.25, 0.5, 0.75])',
        '$a->histogram(64, [0, 1])[0]' => 'np.histogram(a, 64, (0, 1))[0]',
        '$a->histogram([0, 0.125, 0.5, 1])[0]' => 'np.histogram(a, np.array([0, 0.125, 0.5, 1]))[0]',
        '$a->corrcoef($a + $b)' => 'np.corrcoef(a, a + b)',
        '$a->logSumExp()' => 'special.logsumexp(a).item()',
        '$a->cumprod()' => 'a.cumprod()',
        '$a->linearRecurrence(0.5)' => 'filter_recursively(a, 0.5)',
        '$a->uniqueCounts()[1]' => 'np.unique(a, return_counts=True)[1]',
        '$a->uniqueInverse()[1]' => 'np.unique(a, return_inverse=True)[1]',
        '$labels->uniqueCounts()[1]' => 'np.unique(labels, return_counts=True)[1]',
        "\$b[':100']->sort()->searchSorted(\$a)" => 'np.sort(b[:100]).searchsorted(a)',
        "\$a->isin(\$b[':100'])" => 'np.isin(a, b[:100])',
        "\$i->isin(\$i[':1000'])" => 'np.isin(i, i[:1000])',
    ]),
    'selections' => $defineWithoutPyOpenCl([
        '$a[$m]' => 'a[m]',
        '$a[$i]' => 'a[i]',
        '$m->nonzero()[0]' => 'm.nonzero()[0]',
        '$a->repeat($labels & 3)' => 'a.repeat(labels & 3)',
        "\$a->scatter(\$i, \$b, 'add')" => 'scatter_add(a, i, b)',
        'assigned($target, $p, $b)' => 'assigned(target, p, b)',
        "assigned(\$target, '5:21', 1)" => 'assigned(target, np.s_[5:21], 1)',
        'appended($a)' => 'appended(a)',
        "DeviceArray::integers(\$shape, 0, 100, 'long')" => 'generator.integers(0, 100, shape)',
        'DeviceArray::permutation($n)' => 'np.random.permutation(n)',
    ]),
    // NumPy has no safetensors reader, so it reads the same elements from a .npy file
    'loading' => $defineWithoutPyOpenCl([
        'DeviceArray::fromNpy($file, mapped: true)' => "np.load(file, mmap_mode='c')",
        "DeviceArray::fromSafetensors(\$safetensors)['a']" => 'np.load(safetensors)',
        'DeviceArray::from(new ArrayIterator($list), $type)' => 'np.fromiter(list, dtype)',
    ]),
    'complex' => $defineWithoutPyOpenCl([
        '$a + $b' => 'a + b',
        '$a * $b' => 'a * b',
        '$a / $b' => 'a / b',
        '$a->conj()' => 'a.conj()',
        '$a->real()' => 'a.real.copy()',
        '$a->abs()' => 'abs(a)',
        '$a->angle()' => 'np.angle(a)',
        '$a->exp()' => 'np.exp(a)',
        '$a->log()' => 'np.log(a)',
        '$a->sqrt()' => 'np.sqrt(a)',
        '$a->sum(keepDims: true)' => 'a.sum()',
    ]),
    'complex transforms' => $defineWithoutPyOpenCl([
        'Fft::fft($a)' => 'np.fft.fft(a)',
        'Fft::fftn($a)' => 'np.fft.fftn(a)',
        'Fft::irfft($a, end($shape))' => 'np.fft.irfft(a, shape[-1])',
    ]),
    'real transforms' => $defineWithoutPyOpenCl([
        'Fft::rfft($a)' => 'np.fft.rfft(a)',
        'Fft::rfftn($a)' => 'np.fft.rfftn(a)',
    ]),
    'filters' => $defineWithoutPyOpenCl([
        "\$a->correlate(\$b[':31'], 'valid')" => "signal.correlate(a, b[:31], 'valid')",
        "\$a->convolve(\$b[':1000'], 'same')" => "signal.oaconvolve(a, b[:1000], 'same')",
    ]),

    // The following groups run with many types and sizes
    'streaming' => [
        ['$a + $b', 'a + b'],
        ['$a->lt($b)', 'a < b'],
        ['$m->where($a, $b)', 'np.where(m, a, b)', 'np.if_positive(m, a, b)'],
        ["\$a->astype('float') * 2", "a.astype('f4') * 2"],
        ...$defineByName('sum max argmax', '$a->%s()', 'a.%s().item()', 'np.%s(a).get().item()'),
        ['$a->slice(1) + $b->slice(0, $n - 1)', 'a[1:] + b[:n - 1]'],
        ['$a->slice(0, step: 2)', 'a[::2].copy()'],
        ['$a->slice(-1, step: -1)', 'a[::-1].copy()'],
    ],
    'gathers' => [
        ['$a->take($i)', 'a.take(i)', 'np.take(a, i)'],
    ],
    'scan, sort and filter' => [
        ['$a->cumsum()', 'a.cumsum()', 'np.cumsum(a)'],
        ['$a->sort()', 'np.sort(a)', 'sort(a)'],
        ['$a->filter($m)', 'a[m]', ''],
    ],
    'sorting and indexing' => [
        ['$a->argsort()', "np.argsort(a, kind='stable')", ''],
        ['$a->topK(10)[0]', 'top(a, 10)', ''],
        ['$a->unique()', 'np.unique(a)', ''],
        ['$a->put($p, $b)', 'put(a, p, b)', ''],
        ['$labels->bincount()', 'np.bincount(labels)', ''],
        ['$labels->bincount($a)', 'np.bincount(labels, a)', ''],
        ['$i->bincount()', 'np.bincount(i)', ''],
        ['$i->bincount($a)', 'np.bincount(i, a)', ''],
        ['($i & 4095)->bincount($a)', 'np.bincount(i & 4095, a)', ''],
    ],
    'scans' => [
        ['($a * $b)->cumsum()', '(a * b).cumsum()', 'np.cumsum(a * b)'],
        ["\$a->scan('a + b', 0)", 'a.cumsum()', 'np.cumsum(a)'],
    ],

    // The following groups have matrix operands
    'layouts' => [
        ['$a->transpose()', 'a.T.copy()', ''],
        ['$a + $row', 'a + row', ''],
        ['$a + $column', 'a + column', ''],
        ...$defineAlongAxes('sum'),
    ],
    'more layouts' => [
        ['$a->transpose()->reshape(-1)', 'a.T.reshape(-1)', ''],
        ['$a + $t->transpose()', 'a + t.T', ''],
        ['$a->slice(1, axis: 1) * 2', 'a[:, 1:] * 2', ''],
        ['$a->transpose()->sum(1)', 'a.T.sum(1)', ''],
        ...$defineAlongAxes('max argmax var'),
        ['$a->take($i)', 'a.take(i, 0)', ''],
        ['$a->take($j, 1)', 'a.take(j, 1)', ''],
        ['DeviceArray::concatenate([$a, $b])', 'np.concatenate([a, b])', 'np.concatenate([a, b], allocator=pool)'],
        ['DeviceArray::concatenate([$a, $b], 1)', 'np.concatenate([a, b], 1)', ''],
        ['DeviceArray::stack([$a, $b], 2)', 'np.stack([a, b], 2)', ''],
    ],
    'slice assignments' => $defineWithoutPyOpenCl([
        "assigned(\$target, '1:-1, 1:-1', \$b['1:-1, 1:-1'])" => 'assigned(target, np.s_[1:-1, 1:-1], b[1:-1, 1:-1])',
        "assigned(\$target, '::-1', \$b)" => 'assigned(target, np.s_[::-1], b)',
        'assigned($target, $m, 1)' => 'assigned(target, m, 1)',
    ]),
    'shapes' => $defineWithoutPyOpenCl([
        "\$a['1:-1, 1:-1']" => 'a[1:-1, 1:-1].copy()',
        '$a->flip()' => 'np.flip(a).copy()',
        '$row->broadcastTo($shape)' => 'np.broadcast_to(row, shape).copy()',
        '$a->expandDims(0)->moveAxis(1, 2)->squeeze(0)' => 'a.T.copy()',
        '$a->roll([5, 5], [0, 1])' => 'np.roll(a, (5, 5), (0, 1))',
        '$a->tile([2, 1])' => 'np.tile(a, (2, 1))',
        '$a->repeat(2, 1)' => 'a.repeat(2, 1)',
        '$a->pad(3)' => 'np.pad(a, 3)',
        "\$a->pad(3, 'reflect')" => "np.pad(a, 3, 'reflect')",
        '$a->tril()' => 'np.tril(a)',
        '$a->triu()' => 'np.triu(a)',
        '$a->slidingWindow(5, 1)->sum(-1)' => 'np.lib.stride_tricks.sliding_window_view(a, 5, 1).sum(-1)',
        'DeviceArray::eye($shape[0], $type, $shape[1])' => 'np.eye(*shape, dtype=dtype)',
        'DeviceArray::meshgrid([$row, $column])[1]' => 'np.meshgrid(row, column, copy=False)[1].copy()',
        '$column->outer($row)' => 'np.outer(column, row)',
    ]),
    'matrix statistics' => $defineWithoutPyOpenCl([
        '$a->diagonal()' => 'a.diagonal().copy()',
        '$a->split([7], 1)[1]' => 'np.split(a, [7], 1)[1].copy()',
        '$a->takeAlongAxis($j->broadcastTo($shape))' => 'np.take_along_axis(a, np.broadcast_to(j, shape), 1)',
        '$a->reshape([2, 8, -1])->sum([0, 2])' => 'a.reshape(2, 8, -1).sum((0, 2))',
        '$a->median(0)' => 'np.median(a, 0)',
        '$a->median(1)' => 'np.median(a, 1)',
        '$a->softmax()' => 'special.softmax(a, 1)',
        '$a->logSoftmax()' => 'special.log_softmax(a, 1)',
        '$a->logSumExp(1)' => 'special.logsumexp(a, 1)',
        '$a->layerNorm()' => '(a - a.mean(1, keepdims=True)) / np.sqrt(a.var(1, keepdims=True) + 1e-5)',
        '$a->cov(rowVar: false)' => 'np.cov(a, rowvar=False, dtype=a.dtype)',
        '$a->tensordot($w, 1)' => 'np.tensordot(a, w, 1)',
    ]),
    'axis operations' => [
        ...$defineAlongAxes('cumsum'),
        ['$a->sort(1)', 'np.sort(a, 1)', ''],
        ['$a->topK(2)[0]', 'top(a, 2)', ''],
        ['$a->filter($keep)', 'a[keep]', ''],
        ['$a->matmul($row)', 'a @ row', ''],
        ['$column->transpose()->matmul($a)', 'column.T @ a', ''],
        ['$a->matmul($w)', 'a @ w', ''],
    ],
    'images' => $defineWithoutPyOpenCl([
        "\$a->correlate(\$b[':5, :5'], 'valid')" => "signal.correlate(a, b[:5, :5], 'valid')",
        '$a->resize(300, 400)'
            => "torch.nn.functional.interpolate(a[None, None], (300, 400), mode='bilinear', antialias=True)",
    ]),
    'factorizations' => $defineWithoutPyOpenCl([
        'Linalg::solve($definite, $b)' => 'np.linalg.solve(definite, b)',
        'Linalg::inv($definite)' => 'np.linalg.inv(definite)',
        'Linalg::cholesky($definite)' => 'np.linalg.cholesky(definite)',
        'Linalg::eigvalsh($definite)' => 'np.linalg.eigvalsh(definite)',
        'Linalg::svdvals($a)' => 'np.linalg.svdvals(a)',
        "Linalg::qr(\$a, 'r')" => "np.linalg.qr(a, 'r')",
    ]),
    'least squares' => $defineWithoutPyOpenCl([
        'Linalg::lstsq($a, $column)[0]' => 'np.linalg.lstsq(a, column)[0]',
    ]),
    'small matrices' => $defineWithoutPyOpenCl([
        'Linalg::cross($a, $b)' => 'np.linalg.cross(a, b)',
        'Linalg::trace($a)' => 'np.linalg.trace(a)',
        'Linalg::matrixPower($a, 10)' => 'np.linalg.matrix_power(a, 10)',
    ]),
    'matmul' => [
        ['$a->matmul($t)', 'a @ t', ''],
        ['$a->transpose()->matmul($b)', 'a.T @ b', ''],
    ],
    // matmul() widens int to long, whereas NumPy's result would wrap at 32 bits
    'integer matmul' => [
        ['$a->matmul($t)', "a.astype('i8') @ t", ''],
        ['$a->transpose()->matmul($b)', "a.T.astype('i8') @ b", ''],
    ],
];

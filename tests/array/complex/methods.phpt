--TEST--
Every method either matches NumPy on complex arrays, or throws an error that names the complex type
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../python.inc';
skip_without_numpy();
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;

require __DIR__ . '/complex.inc';

$inputs = [
    'z' => create_complex_sample([3, 3]),
    'w' => create_complex_sample([3, 3]),
    'x' => create_sample([3, 3], 'float', 2),
    'mask' => DeviceArray::from([true, false, true], 'bool'),
];

// A method supports complex arrays if one of these expressions calls it. Several calls in one share a kernel.
$cases = [
    '$z->add($w)->sub($x)->mul($w->conj())->div($z)->pow($w)' => '((z + w - x) * w.conj() / z) ** w',
    'DeviceArray::complex($z->real() + $z->abs(), $z->imag() + $z->angle())'
        => 'z.real + abs(z) + 1j * (z.imag + np.angle(z))',
    '$z->exp() + $z->log() + $z->log2() + $z->log10() + $z->sqrt() + $z->sign() + $z->sigmoid()'
        => 'np.exp(z) + np.log(z) + np.log2(z) + np.log10(z) + np.sqrt(z) + np.sign(z) + 1 / (1 + np.exp(-z))',
    '$z->sin() + $z->cos() + $z->tan() + $z->sinh() + $z->cosh() + $z->tanh()'
        => 'np.sin(z) + np.cos(z) + np.tan(z) + np.sinh(z) + np.cosh(z) + np.tanh(z)',
    '$z->rint() + ($z + [0.001, 0.001])->round()' => 'np.rint(z) + np.round(z + 0.001 + 0.001j)',
    '$z->eq($z->transpose())->where($z, $z->ne($w[0])->where([0, 1], $w))'
        => 'np.where(z == z.T, z, np.where(z != w[0], 1j, w))',
    '($z / $mask)->isnan() + 2 * $z->mul($mask)->log()->isinf() + 4 * $z->div($mask)->isfinite()'
        => 'np.isnan(z / mask) + 2 * np.isinf(np.log(z * mask)) + 4 * np.isfinite(z / mask)',
    'DeviceArray::zeros(3, "complex64") + DeviceArray::ones(3, "complex64") * DeviceArray::eye(3, "complex64")'
        . ' + DeviceArray::full(3, [1, 2], "complex64") + $x->astype("complex64")' => 'np.eye(3, dtype="f") + 1 + 2j + x',
    'DeviceArray::from($z->toArray(), "complex64")->compute()->to($z->queue)' => 'z',
    'DeviceArray::from($z->toHost(), "complex64")->reshape([3, 3])' => 'z',
    'DeviceArray::from(json_decode(json_encode($z->jsonSerialize())), "complex64")' => 'z',
    'DeviceArray::from(new ArrayIterator($z[0]->toArray()), "complex64")' => 'z[0]',
    'DeviceArray::stack([...$z[0]->getIterator()])' => 'z[0]',
    '$z->sum() + $z->mean() * $z[0][1]' => 'z.sum() + z.mean() * z[0, 1]',
    '$z[0]->dot($z[1]) + $z[1][0]' => 'z[0] @ z[1] + z[1, 0]',
    '$z->toNpy("z2.npy") ?? DeviceArray::fromNpy("z2.npy")' => 'z',
    'DeviceArray::toSafetensors("z.st", ["z" => $z]) ?? DeviceArray::fromSafetensors("z.st")["z"]' => 'z',
    'DeviceArray::fromFile("z.npy", "complex64", [3, 3], 128)' => 'z',
    'DeviceArray::persistent("complex", fn () => $z)' => 'z',
    'DeviceArray::computeAll([$z]) ?? ($z->event() ? $z->count() : null)' => 'len(z)',
    '$z->slice(1)->flip()->expandDims(0)->moveAxis(0, 2)->squeeze()->broadcastTo([2, 2, 3])->diagonal()'
        => 'np.broadcast_to(np.flip(z[1:]), (2, 2, 3)).diagonal()',
    '$z->split(3, 1)[1]->slidingWindow(2, 0)' => 'np.lib.stride_tricks.sliding_window_view(z[:, 1:2], 2, 0)',
    'DeviceArray::meshgrid([$z[0], $w[0]])[1]->tril() + $z->triu(1)->roll(1, 0)'
        => 'np.tril(np.meshgrid(z[0], w[0])[1]) + np.roll(np.triu(z, 1), 1, 0)',
    '$z->tile(2)->repeat(2, 0)' => 'np.tile(z, 2).repeat(2, 0)',
    '$z->pad([[0, 0], [1, 2]], value: [1, -2])' => 'np.pad(z, [[0, 0], [1, 2]], constant_values=1 - 2j)',
    'DeviceArray::concatenate([DeviceArray::stack([$z[0], $w[1]]), $x])' => 'np.concatenate([[z[0], w[1]], x])',
    '$z->take([2, 0], 1)->takeAlongAxis([[1], [0], [1]])->filter($mask)' => 'z[[0, 2], :1]',
    '$z->put([1], $w[0])->scatter([2, 2], [1, -1], "add")' => 'np.array([z[0], w[0], z[2] + 2 - 2j])',
    '$z->offsetSet([1, 1], [5, 6]) ?? $z->append($w) ?? $z->offsetGet("1:")'
        => 'np.concatenate([np.where(z == z[1, 1], 5 + 6j, z), w])[1:]',
    '$z->offsetExists([1, 1]) && !empty($z[[1, 1]])' => 'True',
    '($z * $mask)->nonzero()[1]' => '(z * mask).nonzero()[1]',
    '($z * $mask)->any(0) ^ ($z * $mask)->all(0)' => '(z * mask).any(0) ^ (z * mask).all(0)',
    '$z->sum(0) + $z->prod(0) + $z->mean(0)' => 'z.sum(0) + z.prod(0) + z.mean(0)',
    '$z->var(0) + $z->std(0, ddof: 1) + $z->norm(0)' => 'z.var(0) + z.std(0, ddof=1) + np.linalg.norm(z, axis=0)',
    '$z->cumsum()->diff() + $z->cumprod()->diff()' => 'np.diff(z.cumsum(1)) + np.diff(z.cumprod(1))',
    '$z->matmul($w) + $z->tensordot($w, 1) + $z[0]->outer($w[0])' => '2 * z @ w + np.outer(z[0], w[0])',
    '$z[0]->dot($w[0])' => 'z[0] @ w[0]',
    '$z[0]->convolve($w[0]) + $z[1]->correlate($w[0])' => 'np.convolve(z[0], w[0]) + np.correlate(z[1], w[0], "full")',
    '$z->cov() + $z->corrcoef()' => '(np.cov(z) + np.corrcoef(z)).astype("F")',
];
check_cases($inputs, $cases);

// Returns a valid argument for `$parameter`, which is complex with `$is_complex`. Returns null if it cannot be.
function create_argument($parameter, $inputs, $is_complex)
{
    $array = $inputs[$is_complex ? 'z' : 'x'];
    $array = in_array($parameter->getDeclaringFunction()->name, ['bincount', 'histogram', 'layerNorm']) ? $array[0] : $array;
    return match (true) {
        $parameter->name === 'type' => $array->type,
        $parameter->name === 'inputs' => ['a' => $array],
        $parameter->name === 'arrays' => [$array],
        str_contains($parameter->getType() ?? '', 'DeviceArray') => $array,
        $is_complex => null,
        default => ['expression' => 'a', 'low' => 0, 'q' => 0.5, 'height' => 2, 'width' => 2][$parameter->name] ?? 1,
    };
}

// Calls `$method` with a complex array or type as the parameter `$complex_name`, or else as $this
function check_rejection($method, $inputs, $complex_name)
{
    $arguments = [];
    foreach ($method->getParameters() as $parameter) {
        if (!$parameter->isOptional() || $parameter->name === $complex_name) {
            $arguments[$parameter->name] = create_argument($parameter, $inputs, $parameter->name === $complex_name);
        }
    }
    $object = match ($method->name) {
        'bincount' => $complex_name === 'this' ? $inputs['z'][0] : $inputs['mask'],
        'searchSorted' => $inputs[$complex_name === 'this' ? 'z' : 'x'][0],
        default => $inputs[$complex_name === 'this' ? 'z' : 'x'],
    };
    try {
        $method->invokeArgs($method->isStatic() ? null : $object, $arguments);
        echo "$method->name() accepts a complex \$$complex_name, and has no case\n";
    } catch (\TypeError | \ValueError $error) {
        echo str_contains($error->getMessage(), 'complex') ? '' : "$method->name(): {$error->getMessage()}\n";
    }
}

$source = implode(' ', array_keys($cases));
$rejection_count = 0;
foreach ((new \ReflectionClass(DeviceArray::class))->getMethods(\ReflectionMethod::IS_PUBLIC) as $method) {
    if (preg_match("/(->|::)$method->name\(/", $source) || $method->name === 'offsetUnset') {
        continue;
    }
    $parameters = array_filter($method->getParameters(), fn ($parameter) => create_argument($parameter, $inputs, true) !== null);
    foreach ([...($method->isStatic() ? [] : ['this']), ...array_column($parameters, 'name')] as $complex_name) {
        check_rejection($method, $inputs, $complex_name);
        $rejection_count++;
    }
}
echo $rejection_count > 100 ? 'Over 100' : $rejection_count, " other calls throw\n";
?>
--EXPECT--
All results match
Over 100 other calls throw

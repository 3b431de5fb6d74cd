--TEST--
Complex arrays promote, convert, and pass through PHP values, files and kernels
--EXTENSIONS--
opencl
--SKIPIF--
<?php

require __DIR__ . '/../../python.inc';
require __DIR__ . '/../../support.inc';
skip_without_numpy();
skip_without('double_fp_config', 'double');
?>
--FILE--
<?php

namespace OpenCL\Tests\Arrays;

use OpenCL\DeviceArray;
use OpenCL\HostArray;

require __DIR__ . '/complex.inc';

function print_complex($label, $array)
{
    echo "$label: $array->type ", json_encode($array->shape), ' ', json_encode($array), "\n";
}

$z = DeviceArray::from([[1, 2], [3, -4]], 'complex64');
foreach (['bool', 'long', 'half', 'float', 'double', 'complex128'] as $type) {
    $other = DeviceArray::ones(2, $type);
    $combined = $type === 'complex128' ? $other : DeviceArray::complex($other, 0);
    echo "$type: ", ($z * $other)->type, ' ', $z->matmul($other['..., None'])->type, " $combined->type\n";
}
print_json([($z * 1e30)->type, ([1, 2] - $z)->type, DeviceArray::complex(1, 2)->type, $z->astype('complex128')->abs()->type]);

print_complex('one pair', DeviceArray::from([1, 2], 'complex64'));
print_complex('empty', DeviceArray::from([[], []], 'complex64'));
print_complex('rows', DeviceArray::from([['re' => '1.5', 'im' => null], ['im' => 4, 're' => 3]], 'complex128', missing: 0));
print_complex('generator', DeviceArray::from((fn () => yield from [[1, 2], [3, 4]])(), 'complex64'));
print_complex('double2', DeviceArray::from(HostArray::from([[1, 2]], 'double2'), 'complex64'));
print_complex('float', DeviceArray::from(HostArray::from([1, 2], 'float'), 'complex64'));
print_json([$z->toHost()->type, [...$z], DeviceArray::zeros([0, 2], 'complex64')->prod(0), DeviceArray::ones(1, 'complex128')[0]]);

$x = DeviceArray::from([2, -3], 'short');
print_json([$x->real(), $x->imag(), $x->conj(), ($x->angle() / M_PI)->rint()]);

$copy = clone $z;
$copy[0] = DeviceArray::complex(7, 8);
$copy[] = 5;
$copy[2] += [1, 1];
$copy[$copy->imag()->lt(0)] = [0, 1];
print_complex('writes', $copy);
$gaps = DeviceArray::from([[1, 1], [NAN, 9], [3, -1], [9, NAN]], 'complex64');
print_json([$gaps->sum(skipNan: true), $gaps->mean(skipNan: true), $gaps->var(skipNan: true)]);

enter_temporary_directory();
echo run_numpy(<<<'PYTHON'
    z = np.array([[1 + 2j, 3 - 4j], [5j, 6]])
    np.save('swapped', np.asfortranarray(z).astype('>c16'))
    np.save('single', z.astype('c8'))
    np.savez_compressed('both', a=z, b=z[0].astype('>c8'))
    PYTHON);
print_complex('big-endian', DeviceArray::fromNpy('swapped.npy'));
print_complex('mapped', DeviceArray::fromNpy('single.npy', mapped: true));
if (extension_loaded('zip') && json_encode(DeviceArray::fromNpz('both.npz')['b']) !== json_encode($z)) {
    echo "The .npz file differs\n";
}

$program = build_program('kernel void swap(global float2 *z) { z[get_global_id(0)] = z[get_global_id(0)].yx; }');
cl_set_kernel_args($kernel = cl_create_kernel($program, 'swap'), $z);
cl_enqueue_nd_range_kernel($z->queue, $kernel, count($z));
print_complex('kernel', $z);

print_exception(fn () => cl_set_kernel_args($kernel, $z->astype('complex128')));
print_exception(fn () => DeviceArray::from([1, 2, 3], 'complex64'));
print_exception(fn () => DeviceArray::from([[1, 2], [3]], 'complex64'));
print_exception(fn () => DeviceArray::complex($z, 1));
print_exception(fn () => DeviceArray::toSafetensors('z.safetensors', ['z' => $z->astype('complex128')]));
print_exception(fn () => $z->astype('float'));
print_exception(fn () => $z + [1, 2, 3]);
print_exception(fn () => $z + [1, 1e300]);
print_exception(fn () => $z % 2);
print_exception(fn () => $z->clip(0, 1));
print_exception(fn () => $z->scatter([0], 1, 'max'));
print_exception(fn () => $x + [1, 2]);
print_exception(fn () => $x->take($z));
print_exception(fn () => $x->repeat($z));
print_exception(fn () => $x[$z]);
print_exception(fn () => $x->offsetSet('...', $z));
?>
--EXPECT--
bool: complex64 complex64 complex64
long: complex64 complex64 complex128
half: complex64 complex64 complex64
float: complex64 complex64 complex64
double: complex128 complex128 complex128
complex128: complex128 complex128 complex128
["complex64","complex64","complex128","double"]
one pair: complex64 [] [1,2]
empty: complex64 [2,0] [[],[]]
rows: complex128 [2] [[1.5,0],[3,4]]
generator: complex64 [2] [[1,2],[3,4]]
double2: complex64 [1] [[1,2]]
float: complex64 [2] [[1,0],[2,0]]
["float2",[[1.0,2.0],[3.0,-4.0]],[[1.0,0.0],[1.0,0.0]],[1.0,0.0]]
[[2,-3],[0,0],[2,-3],[0.0,1.0]]
writes: complex64 [3] [[7,8],[0,1],[6,1]]
[[4.0,0.0],[2.0,0.0],2.0]
big-endian: complex128 [2,2] [[[1,2],[3,-4]],[[0,5],[6,0]]]
mapped: complex64 [2,2] [[[1,2],[3,-4]],[[0,5],[6,0]]]
kernel: complex64 [2] [[2,1],[-4,3]]
ValueError: cl_set_kernel_args(): argument 0 (float2* z) of kernel swap must be an array of the parameter's type; convert it with astype()
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) must have [$real, $imaginary] for each complex64 element, the shape [3] given; convert real numbers with astype()
ValueError: OpenCL\DeviceArray::from(): Argument #1 ($values) at [1] must be an array of 2 elements like the first, 1 given
TypeError: Cannot apply complex() to complex64 values; use real(), imag() or abs()
TypeError: The safetensors format has no complex128; convert the array with astype('complex64')
TypeError: Cannot convert complex64 values to float; use real(), imag() or abs()
ValueError: A scalar operand must have 2 components for float2, 3 given
ValueError: A scalar operand at [1] must fit float (at most 3.40282E+38 in magnitude), 1.0E+300 given
TypeError: Cannot apply mod() to complex64 values; use real(), imag() or abs()
TypeError: Cannot apply clip() to complex64 values; use real(), imag() or abs()
ValueError: OpenCL\DeviceArray::scatter(): Argument #3 ($reduce) must be add for complex values, which have no order
TypeError: An operand must be a DeviceArray or a number, array given; convert it with DeviceArray::from()
TypeError: OpenCL\DeviceArray::take(): Argument #1 ($indices) must have integer elements, complex64 given; convert them with astype()
TypeError: Cannot convert complex64 values to ulong; use real(), imag() or abs()
TypeError: Indices for the shape [2] must be integers or bools, complex64 given
TypeError: Cannot write complex64 values to an array of short; convert them with astype(), in the subscript '...'

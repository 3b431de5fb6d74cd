"""The cases of signal_cases.inc: a method, its operands, its other arguments, and a reference function."""

import json
import numpy as np
import scipy.signal
from PIL import Image

MODES = ['full', 'same', 'valid']
FILTERS = ['nearest', 'bilinear', 'bicubic', 'lanczos']
TOLERANCES = {'float16': 1e-3, 'float32': 2e-5, 'float64': 1e-13, 'complex64': 2e-5, 'complex128': 1e-13}
rng = np.random.default_rng(20)


def create_sample(shape, dtype):
    dtype = np.dtype(dtype)
    if dtype.kind in 'iu':
        return rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)
    if dtype.kind == 'c':
        return (rng.normal(size=shape) + 1j * rng.normal(size=shape)).astype(dtype)
    return rng.random(shape) < 0.1 if dtype.kind == 'b' else rng.normal(size=shape).astype(dtype)


def compute_convolution(method, signal, kernel, mode):
    dtype = np.result_type(signal, kernel)
    wide_dtype = np.result_type(dtype, np.float64) if dtype.kind in 'fc' else np.int64
    signal, kernel = signal.astype(wide_dtype), kernel.astype(wide_dtype)
    if signal.ndim > kernel.ndim:
        return np.stack([compute_convolution(method, part, kernel, mode) for part in signal]).astype(dtype)
    uses_fft = kernel.size > 200 and dtype.kind in 'fc' and np.isfinite(signal).all() and np.isfinite(kernel).all()
    return getattr(scipy.signal, method)(signal, kernel, mode, 'fft' if uses_fft else 'direct').astype(dtype)


def create_case(signal, kernel, mode=None):
    method, mode = rng.choice(['convolve', 'correlate']), mode or rng.choice(MODES)
    return method, [signal, kernel], [mode], lambda: compute_convolution(method, signal, kernel, mode)


def create_random_case(signal_shape, kernel_shape, dtype='f4', kernel_dtype=None, mode=None):
    return create_case(create_sample(signal_shape, dtype), create_sample(kernel_shape, kernel_dtype or dtype), mode)


def create_non_finite_case(signal_length, kernel_length):
    signal = create_sample(signal_length, 'f4')
    signal[[3, 100, 104, -20]] = np.nan, np.inf, -np.inf, np.inf
    return create_case(signal, create_sample(kernel_length, 'f4'))


def generate_convolutions():
    shapes = [
        (1, 1), (5, 2), (4, 9), (10007, 6), (9000, 4099), ((3, 40), 57), ((700, 9), 4), ((2, 3, 2, 50), 8),
        ((67, 131), (3, 3)), ((2, 41, 530), (4, 7)), ((300, 70), (21, 1)), ((5, 4), (6, 9)), ((90, 100), (70, 12)),
        ((50, 61, 3), (5, 4, 1)), ((9, 700, 32), (1, 300, 1)), ((20, 30, 33), (2, 3, 1)), ((7, 8, 9), (3, 1, 1)),
        ((2, 9, 20, 21), (3, 4, 5)),
    ]
    for signal_shape, kernel_shape in shapes:
        for mode in MODES:
            yield create_random_case(signal_shape, kernel_shape, mode=mode)
    for dtypes in ['? ?', 'u1 i1', 'i4 i4', 'u8 u8', 'f2 f2', 'u1 f4', 'f8 f8', 'c8 c8', 'c8 f4', 'f4 c8']:
        yield create_random_case((37, 301), (4, 5), *dtypes.split())

    # Separable kernels, and one that differs from such a kernel in a single element
    for signal_shape, sizes in [((400, 500), (9, 12)), ((200, 300, 3), (11, 7, 1)), ((40, 50, 60), (5, 6, 7))]:
        kernel = np.prod(np.meshgrid(*[rng.normal(size=size) for size in sizes], indexing='ij'), 0).astype('f4')
        yield create_case(create_sample(signal_shape, 'f4'), kernel)
        perturbed = kernel.copy()
        perturbed.flat[-1] += 0.01
        yield create_case(create_sample(signal_shape, 'f4'), perturbed)
    for scale in [6, 1 << 16, 1 << 40]:
        kernel = scale * np.outer([2, 4, -6, 0, 8, 2, 2], [3, 9, 15, 0, -3, 6, 3])
        yield create_case(create_sample((400, 500), 'u1'), kernel)

    yield create_non_finite_case(300, 9)
    for weight in [np.nan, np.inf]:
        yield create_case(np.float32([1, -0.0, 2, 0, -3, 4]), np.float32([1, 2, weight, 3]), 'full')


def generate_long_convolutions():
    yield create_random_case(100003, 4000, mode='same')
    yield create_random_case((3, 50001), 4000, mode='valid')
    yield create_random_case((190, 180, 2), (57, 66, 1), mode='full')
    yield create_non_finite_case(100003, 4000)
    # The sums of the second are too large for a transform in double
    yield create_case(create_sample(100003, 'i2'), create_sample(4000, 'i2').astype('i8'))
    yield create_random_case(100003, 4000, 'i8')


def resize_plane(plane, height, width, name):
    return np.asarray(Image.fromarray(plane.astype('f4')).resize((width, height), Image.Resampling[name.upper()]), 'f8')


def compute_resize(image, height, width, name, has_alpha):
    """Uses Pillow's float mode, since it rounds and clips 8-bit images between its two passes."""
    planes = np.atleast_3d(image).astype('f8')
    has_alpha &= planes.shape[2] == 4 and name != 'nearest'
    if has_alpha:
        planes[..., :3] *= planes[..., 3:]
    result = np.dstack([resize_plane(plane, height, width, name) for plane in np.moveaxis(planes, 2, 0)])
    if has_alpha:
        result[..., :3] /= result[..., 3:]
    result = result.reshape(height, width, *image.shape[2:])
    return result.clip(np.iinfo(image.dtype).min, np.iinfo(image.dtype).max) if image.dtype.kind in 'iu' else result


def generate_resizes():
    def create_image_case(shape, height, width, name, dtype='f4', has_alpha=True):
        image = create_sample(shape, dtype)
        if shape[2:] == (4,) and has_alpha:
            # Where the filtered alpha is near 0, the quotient amplifies rounding errors
            image[..., 3] = rng.integers(100, 256, shape[:2])
        arguments = [height, width, name, has_alpha]
        return 'resize', [image], arguments, lambda: compute_resize(image, *arguments)

    sizes = [
        ((1, 1), 3, 5), ((37, 53), 1, 1), ((41, 67), 19, 151), ((35, 2501), 35, 7), ((9, 700), 50, 1301),
        ((301, 47), 17, 47),
    ]
    for name in FILTERS:
        for shape, height, width in sizes:
            yield create_image_case(shape, height, width, name)
            yield create_image_case((*shape, 3), height, width, name, 'u1')
            yield create_image_case((*shape, 4), height, width, name, 'u1')
    for channel_count, dtype in [(1, 'f8'), (2, 'i2'), (4, 'f2'), (5, 'f4')]:
        yield create_image_case((31, 45, channel_count), 53, 19, 'lanczos', dtype, has_alpha=False)


def write_cases(cases, directory):
    for index, (_, operands, _, _) in enumerate(cases):
        for position, operand in enumerate(operands):
            np.save(f'{directory}/{index}-{position}.npy', operand)
    print(json.dumps([[method, arguments] for method, _, arguments, _ in cases]))


def check_results(cases, directory):
    for index, (method, operands, arguments, compute_expected) in enumerate(cases):
        actual, expected = np.load(f'{directory}/{index}.npy'), compute_expected()
        dtype = operands[0].dtype if method == 'resize' else expected.dtype
        if dtype.name in TOLERANCES:
            tolerance = max(TOLERANCES[dtype.name], 1e-6 if method == 'resize' else 0)
            tolerance *= np.abs(expected[np.isfinite(expected)]).max(initial=1)
        else:
            tolerance = 0.52 if method == 'resize' else 0
        if (actual.dtype, actual.shape) != (dtype, expected.shape) or not (
            np.isclose(actual, expected, 0, tolerance, equal_nan=True) if tolerance else actual == expected
        ).all():
            print(method, [(operand.dtype.name, operand.shape) for operand in operands], arguments, 'differs')
    print(len(cases), 'cases compared')

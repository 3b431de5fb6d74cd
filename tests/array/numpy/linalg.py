"""The reference of linalg.phpt: writes seeded operands, and then checks the results against NumPy and SciPy."""

import itertools
import json
from collections import Counter
from pathlib import Path

import numpy as np
import scipy.linalg

TYPES = [np.float32, np.float64, np.complex64, np.complex128]
BATCH_SHAPES = [(3,), (2, 1, 2), (0,)]

# Past 32, LAPACK uses its blocked code, and past 25 divide and conquer
SQUARE_SHAPES = [(0, 0), (1, 1), (2, 2), (5, 5), (35, 35)]
OTHER_SHAPES = [(0, 3), (3, 0), (1, 4), (4, 1), (6, 4), (4, 6), (90, 34), (34, 90)]

# A mapped matrix on OpenBLAS's threads, and a batch on the extension's
LARGE_SHAPES = [(260, 260), (20, 48, 48)]
LARGE_METHODS = ['solve', 'inv', 'cholesky', 'qr', 'lstsq']


def adjoint(a):
    return a.conj().swapaxes(-1, -2)


def generate_matrix(rng, shape, dtype):
    a = rng.normal(size=shape) + (1j * rng.normal(size=shape) if np.dtype(dtype).kind == 'c' else 0)
    return a.astype(dtype)


def generate_calls(rng, shape, dtype):
    """Yields (method, operands, options)."""
    *batch, m, n = shape
    a = generate_matrix(rng, shape, dtype)
    right_hand_sides = [generate_matrix(rng, s, dtype) for s in [(m,), (m, 2), (*batch, m, 3), (m, 0)]]
    if len(batch) < 2 and a.size < 1000:
        right_hand_sides.append(generate_matrix(rng, (2, 1, m, 1), dtype))

    # Its condition number is small, so that its results are accurate in float
    regular = a + np.eye(m, n, dtype=dtype) * (3 * max(m, n) ** 0.5 + 2)
    deficient = regular.copy()
    deficient[..., 1:2] = deficient[..., :1]

    yield from ((method, [a], {}) for method in ['svd', 'svdvals', 'qr'])
    yield 'svd', [a], {'fullMatrices': False}
    yield from (('qr', [a], {'mode': mode}) for mode in ['complete', 'r'])
    yield from ((method, [regular], {}) for method in ['pinv', 'matrixRank'])
    for matrix in regular, deficient:
        yield 'pinv', [matrix], {'rcond': 1e-3}
        yield from (('matrixRank', [matrix], {name: 1e-3}) for name in ['tol', 'rtol'])
        yield 'lstsq', [matrix, right_hand_sides[1]], {'rcond': 1e-3}
    yield from (('lstsq', [regular, b], {}) for b in right_hand_sides)
    if m == n:
        yield from (('solve', [regular, b], {}) for b in right_hand_sides)
        yield from ((method, [np.roll(regular, 1, -2)], {}) for method in ['inv', 'det', 'slogdet'])
        yield from ((method, [a], {}) for method in ['eig', 'eigvals'])
        for upper in False, True:
            # The other triangle must be ignored
            definite = regular @ adjoint(regular)
            definite = np.triu(definite) + np.tril(a, -1) if upper else np.tril(definite) + np.triu(a, 1)
            yield from ((method, [definite], {'upper': upper}) for method in ['cholesky', 'eigh', 'eigvalsh'])


def list_calls():
    rng = np.random.default_rng(20)
    shapes = SQUARE_SHAPES + OTHER_SHAPES
    cases = [(shape, dtype) for shape in shapes for dtype in TYPES]
    batched_shapes = [batch + shape for batch in BATCH_SHAPES for shape in shapes if max(shape) < 10]
    cases += zip(batched_shapes, itertools.cycle(TYPES))
    calls = [call for shape, dtype in cases for call in generate_calls(rng, shape, dtype)]
    for shape in LARGE_SHAPES:
        large_calls = list(generate_calls(rng, shape, np.float64))
        calls += [next(call for call in large_calls if call[0] == method) for method in LARGE_METHODS]
    return calls


def write_calls(directory):
    """Prints the calls, with the path of each operand."""
    calls, paths = list_calls(), {}
    for operand in (operand for _, operands, _ in calls for operand in operands if id(operand) not in paths):
        paths[id(operand)] = f'{directory}/operand-{len(paths)}.npy'
        np.save(paths[id(operand)], operand)
    print(json.dumps([[method, [paths[id(a)] for a in operands], options] for method, operands, options in calls]))


def solve_least_squares(a, b, rcond=None):
    """NumPy's lstsq() for batches, whose residuals are empty if those of any matrix are."""
    core_shape = b.shape[-2:]
    batch = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    (m, n), rhs_count = a.shape[-2:], b.shape[-1] if b.ndim > 1 else 1
    a, b = np.broadcast_to(a, (*batch, m, n)), np.broadcast_to(b, batch + core_shape)
    results = [np.linalg.lstsq(a[index], b[index], rcond) for index in np.ndindex(batch)]
    has_residuals = m > n and all(rank == n for _, _, rank, _ in results)
    shapes = [(n, *core_shape[1:]), (rhs_count * has_residuals,), (), (min(m, n),)]
    types = [a.dtype, a.real.dtype, np.int64, a.real.dtype]
    return [
        np.array([result[i] for result in results if all(shape)], dtype).reshape(batch + shape)
        for i, (shape, dtype) in enumerate(zip(shapes, types))
    ]


def compute_rank(a, **options):
    return np.linalg.matrix_rank(a, **options) if a.size else np.zeros(a.shape[:-2], np.int64)


def compute_pseudoinverse(a, rcond=None):
    """NumPy's default tolerance of lstsq(), in double."""
    rcond = np.finfo(float).eps * max(a.shape[-2:]) if rcond is None else rcond
    return np.linalg.pinv(a.astype(np.promote_types(a.dtype, float)), rcond).astype(a.dtype)


REFERENCES = {
    'lstsq': solve_least_squares,
    'pinv': compute_pseudoinverse,
    'matrixRank': compute_rank,
    'svd': lambda a, fullMatrices=True: np.linalg.svd(a, fullMatrices),
    'eigh': lambda a, upper: np.linalg.eigh(a, 'LU'[upper]),
    'eigvalsh': lambda a, upper: np.linalg.eigvalsh(a, 'LU'[upper]),
}

SCIPY_REFERENCES = {
    'solve': scipy.linalg.solve,
    'inv': scipy.linalg.inv,
    'det': scipy.linalg.det,
    'svdvals': scipy.linalg.svdvals,
    'cholesky': lambda a, upper: scipy.linalg.cholesky(a, lower=not upper),
    'eigvalsh': lambda a, upper: scipy.linalg.eigvalsh(a, lower=not upper),
}


def check_close(actual, expected, dtype):
    scale = np.abs(expected[np.isfinite(expected)]).max(initial=1)
    np.testing.assert_allclose(actual, expected, rtol=0, atol=scale * 1000 * np.finfo(dtype).eps, equal_nan=False)


def check_orthonormal(columns):
    products = adjoint(columns) @ columns
    check_close(products, np.broadcast_to(np.eye(columns.shape[-1]), products.shape), columns.dtype)


def check_eigenvalues(actual, expected):
    """Their order is unspecified."""
    distances = np.abs(actual[..., None] - expected[..., None, :]) / np.abs(expected).max(initial=1)
    for axis in -1, -2:
        check_close(distances.min(axis, initial=1), np.zeros(actual.shape), actual.dtype)


def check_values(method, a, options, actual, expected):
    """Singular vectors and eigenvectors are not unique, so they are checked by their definitions."""
    if method == 'svd':
        (u, s, vh), k = actual, min(a.shape[-2:])
        check_close(s, expected[1], a.dtype)
        check_close(u[..., :k] * s[..., None, :] @ vh[..., :k, :], a, a.dtype)
        check_orthonormal(u)
        check_orthonormal(adjoint(vh))
    elif method == 'eigh':
        (w, v), triangle = actual, adjoint(np.triu(a)) if options['upper'] else np.tril(a)
        check_close(w, expected[0], a.dtype)
        check_close(np.tril(v * w[..., None, :] @ adjoint(v)), triangle, a.dtype)
        check_orthonormal(v)
    elif method in ('eig', 'eigvals'):
        check_eigenvalues(actual[0], expected[0])
        for v in actual[1:]:
            check_close(a @ v, v * actual[0][..., None, :], a.dtype)
            check_close(np.linalg.norm(v, axis=-2), np.ones(v.shape[:-1]), a.dtype)
    else:
        for actual_part, expected_part in zip(actual, expected):
            check_close(actual_part, expected_part, a.dtype)


def check_call(method, operands, options, actual):
    a = operands[0]
    expected = REFERENCES.get(method, getattr(np.linalg, method, None))(*operands, **options)
    expected = [np.asarray(part) for part in (expected if isinstance(expected, (tuple, list)) else [expected])]
    assert len(actual) == len(expected), f'{len(actual)} results'
    for actual_part, expected_part in zip(actual, expected):
        assert actual_part.shape == expected_part.shape, f'the shape {actual_part.shape}, not {expected_part.shape}'
        # A PHP number has no element type
        assert actual_part.dtype == expected_part.dtype or not actual_part.shape, f'the type {actual_part.dtype}'
    check_values(method, a, options, actual, expected)
    if method in SCIPY_REFERENCES and all(operand.size and operand.ndim <= 2 for operand in operands):
        check_close(actual[0], np.asarray(SCIPY_REFERENCES[method](*operands, **options), actual[0].dtype), a.dtype)


def read_result(file, description):
    """A description is [type, shape] for an array, whose elements are next in `file`, or else {'number': value}."""
    if isinstance(description, dict):
        number = description['number']
        return np.asarray(complex(*map(float, number)) if isinstance(number, list) else float(number))
    dtype, shape = description
    return np.fromfile(file, dtype, int(np.prod(shape))).reshape(shape)


def check_results(directory):
    """Prints the number of correct calls of each method, and describes the others."""
    np.seterr(all='ignore')
    descriptions, counts = json.loads(Path(directory, 'results.json').read_text()), Counter()
    with open(Path(directory, 'results.bin'), 'rb') as file:
        for (method, operands, options), parts in zip(list_calls(), descriptions, strict=True):
            try:
                check_call(method, operands, options, [read_result(file, part) for part in parts])
                counts[method] += 1
            except AssertionError as error:
                print(method, [(operand.dtype.name, operand.shape) for operand in operands], options, str(error)[:300])
    for method, count in sorted(counts.items()):
        print(f'{method}: {count}')

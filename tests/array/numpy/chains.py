"""Generates random chains of operations as PHP source, each step with NumPy's result."""

import json
import re
import warnings
from random import Random

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import signal, special

import operations
from arguments import TYPE_NAMES, Arguments, format_php, format_php_subscript, generate_array, is_complex, is_floating

MAX_SIZE = 20_000
MAX_NDIM = 5
TOLERANCES = dict(half=2e-3, bfloat16=2e-2, float=2e-5, double=1e-12, complex64=2e-5, complex128=1e-12)


class UnsupportedStep(Exception):
    """The step's result would be too large, or differ from NumPy's by design."""


def create_guard(predicate):
    def require(x):
        if not predicate(x):
            raise UnsupportedStep
        return x

    return require


def to_double(x):
    return x.astype(complex if is_complex(x.dtype) else float)


def widen(x):
    """Converts a floating-point array to double precision, since NumPy would round each partial result to its type."""
    return to_double(x) if is_floating(x.dtype) else x.copy()


NAMESPACE = dict(
    np=np, signal=signal, special=special, sliding_window_view=sliding_window_view, widen=widen,
    require_number=create_guard(lambda x: x.dtype != bool),
    require_matrices=create_guard(lambda x: x.ndim >= 2),
    require_table=create_guard(lambda x: x.ndim == 2 and 1 < min(x.shape) and max(x.shape) < 200),
    require_complex=create_guard(lambda x: is_complex(x.dtype)),
    require_ordered=create_guard(lambda x: not is_complex(x.dtype)),
    require_no_zero=create_guard(lambda x: x.all()),
    require_no_infinity=create_guard(lambda x: not np.isinf(x).any()),
    # nanquantile() of an empty array omits the axis of a list of probabilities
    require_elements=create_guard(lambda x: x.size > 0),
    require_exact_sums=create_guard(lambda x: not is_floating(x.dtype) or x.itemsize > 2),
    # Whether a long product overflows depends on its order
    require_short=create_guard(lambda x: not is_floating(x.dtype) or x.size <= 30),
)


def run_step(random, dtypes, x, php, numpy):
    """Returns the PHP source of the step with random arguments, and NumPy's result for `x`."""
    if is_complex(x.dtype) and not set(re.findall(r"->(\w+)\(", php)) <= operations.COMPLEX_METHODS:
        raise UnsupportedStep
    arguments = Arguments(random, x)

    def format_argument(match):
        return (format_php_subscript if match[1] in ("subscript", "advanced") else format_php)(arguments[match[1]])

    php = re.sub(r"<(\w+)>", format_argument, php)
    real = x.dtype if is_floating(x.dtype) else np.dtype("f4" if x.itemsize <= 2 else "f8")
    total = x.dtype if is_floating(x.dtype) else np.dtype("u8" if x.dtype.kind == "u" else "i8")
    scope = dict(NAMESPACE, **arguments, x=x.copy(), wide=to_double(x), real=real, total=total)
    scope["part"] = np.zeros(0, real).real.dtype
    scope["require_real"] = create_guard(lambda _: real in dtypes)
    exec(re.sub(r"<(\w+)>", r"\1", numpy), scope)
    return php, np.asarray(scope["x"])


def encode_step(php, x, tolerance=0, scale=1):
    """Floats are strings, since JSON has no NaN or infinity, and so are integers above PHP_INT_MAX."""
    parts = x.ravel().view(x.real.dtype)
    elements = [str(value) if isinstance(value, float) or value >= 2**63 else value for value in parts.tolist()]
    return dict(php=php, type=TYPE_NAMES[x.dtype], shape=x.shape, elements=elements, tolerance=tolerance, scale=scale)


def generate_chain(seed, has_double):
    random = Random(seed)
    dtypes = [dtype for dtype in TYPE_NAMES if has_double or dtype not in (float, complex)]
    shape = random.choices([1, 2, 3, 4, 5, 8], k=random.randint(1, 4))
    shape[random.randrange(len(shape))] = random.choice([0, 2, 3, 6, 7, 16, 17, 33, 70, 5000 // np.prod(shape)])
    x = generate_array(random, shape, random.choice(dtypes + [np.dtype("f4")] * 4))
    steps = [encode_step(f"$x = {format_php(x)}", x)]
    step_count, is_exact, tolerance, scale = random.randint(3, 7), True, 0, 1
    while len(steps) < step_count and x.ndim > 0:
        groups = operations.EXACT + (operations.INEXACT if len(steps) >= step_count - 2 else [])
        group = random.choice(groups if is_exact else operations.DATA_MOVEMENT)
        # Which parts of a complex result are NaN depends on the formula
        if group in operations.INEXACT and is_complex(x.dtype) and not np.isfinite(x).all():
            continue
        try:
            php, result = run_step(random, dtypes, x, *random.choice(group))
        except (UnsupportedStep, ValueError, IndexError):
            continue
        # Most steps keep an array empty, so few are allowed to make it so
        is_emptied = result.size == 0 < x.size and random.random() < 0.8
        if is_emptied or result.size > MAX_SIZE or result.ndim > MAX_NDIM or result.dtype not in dtypes:
            continue
        if group in operations.INEXACT:
            # Cancellation makes the error of a statistic proportional to its input
            magnitudes = abs(to_double(x if group is operations.STATISTICS else result))
            is_exact, scale = False, magnitudes.max(initial=1, where=np.isfinite(magnitudes))
            tolerance = 0 if group is operations.NEXT_VALUES else TOLERANCES.get(TYPE_NAMES[result.dtype], 0)
        x = result
        steps.append(encode_step(php, x, tolerance, scale))
    return steps


def print_chains(seeds, has_double):
    warnings.simplefilter("ignore")
    print(json.dumps({seed: generate_chain(seed, has_double) for seed in seeds}))

"""Random arguments for the steps in operations.py, and their PHP source."""

import json
import math

import ml_dtypes
import numpy as np

TYPES = dict(
    bool="?", char="i1", uchar="u1", short="i2", ushort="u2", int="i4", uint="u4", long="i8", ulong="u8",
    half="f2", bfloat16=ml_dtypes.bfloat16, float="f4", double="f8", complex64="c8", complex128="c16",
)
TYPE_NAMES = {np.dtype(dtype): name for name, dtype in TYPES.items()}


def is_floating(dtype):
    return dtype.kind not in "biu"


def is_complex(dtype):
    return dtype.kind == "c"


def format_php(value):
    if isinstance(value, np.ndarray):
        elements = format_php(value.ravel().tolist())
        return f"DeviceArray::from({elements}, '{TYPE_NAMES[value.dtype]}')->reshape({list(value.shape)})"
    if isinstance(value, (list, tuple)):
        return f"[{', '.join(map(format_php, value))}]"
    if isinstance(value, slice):
        return format_php(":".join("" if part is None else str(part) for part in (value.start, value.stop, value.step)))
    if isinstance(value, complex):
        return format_php([value.real, value.imag])
    if isinstance(value, float):
        return repr(value).upper()
    if isinstance(value, int) and abs(value) >= 2**63:
        return f"'{value}'"
    return "'...'" if value is Ellipsis else json.dumps(value)


def format_php_subscript(entries):
    return "[" + ", ".join("'None'" if entry is None else format_php(entry) for entry in entries) + "]"


def generate_array(random, shape, dtype):
    """Returns small values, and in some arrays also NaN, infinities or the limits of an integer type."""
    if is_complex(dtype):
        return generate_array(random, [*shape, 2], np.finfo(dtype).dtype).view(dtype).reshape(shape)
    if dtype == bool:
        values = [False, True]
    elif is_floating(dtype):
        non_finite = random.choice([[], [], [math.nan] * 9, [math.nan, math.inf, -math.inf]])
        values = [i / 4 for i in range(-24, 25)] + non_finite
    else:
        limits = np.iinfo(dtype)
        values = [*range(max(limits.min, -9), 10), *random.choice([[], [], [limits.min, limits.max]])]
    return np.array(random.choices(values, k=math.prod(shape)), dtype).reshape(shape)


class Arguments(dict):
    """The arguments of one step on `x`, by name. Each is generated at its first use."""

    def __init__(self, random, x):
        self.random, self.x = random, x

    def __missing__(self, name):
        return self.setdefault(name, getattr(self, f"generate_{name}")())

    def create_values(self, shape):
        return generate_array(self.random, shape, self.x.dtype)

    def create_broadcastable(self, shape):
        trailing_shape = shape[self.random.randrange(len(shape)):] if shape else ()
        return self.create_values([self.random.choice([size, size, 1]) for size in trailing_shape])

    def create_indices(self, size, shape):
        indices = [self.random.randrange(-size, size) for _ in range(math.prod(shape))]
        return np.array(indices, self.random.choice(["i4", "i8"])).reshape(shape)

    def create_entry(self, size):
        if size > 0 and self.random.random() < 0.2:
            return self.random.randrange(-size, size)
        step = self.random.choice([None, None, None, -1, 2, -2, 3])
        bounds = [self.random.choice([None, None, self.random.randint(-size - 1, size + 1)]) for _ in range(2)]
        return slice(*bounds, step)

    def generate_subscript(self):
        entries = [self.create_entry(size) for size in self.x.shape]
        start = self.random.randint(0, len(entries))
        if self.random.random() < 0.3:
            entries[start:self.random.randint(start, len(entries))] = [...]
        if self.random.random() < 0.2:
            entries.insert(start, None)
        return tuple(entries)

    def generate_advanced(self):
        entries = [self.create_entry(size) for size in self.x.shape]
        axes = self.random.sample(range(self.x.ndim), self.random.randint(1, min(2, self.x.ndim)))
        if self.random.random() < 0.3:
            span = slice(axes[0], axes[0] + len(axes))
            entries[span] = [generate_array(self.random, self.x.shape[span], np.dtype(bool))]
        else:
            for axis, shape in zip(axes, [[self.random.choice([1, 3, 20])], self.random.choice([[1], [2, 1]])]):
                entries[axis] = self.create_indices(self.x.shape[axis], shape)
        return tuple(entries)

    def generate_slice_values(self):
        return self.create_broadcastable(self.x[self["subscript"]].shape)

    def generate_advanced_values(self):
        return self.create_broadcastable(self.x[self["advanced"]].shape)

    def generate_operand(self):
        return self.create_broadcastable(self.x.shape)

    def generate_row(self):
        return self.create_values(self.x.shape[1:])

    def generate_line(self):
        return self.create_values([self.x.shape[self["axis"]]])

    def generate_vector(self):
        return self.create_values([self.random.choice([1, 5, 40])])

    def generate_scalar(self):
        return self.create_values([]).item()

    def generate_axis(self):
        return self.random.randrange(-self.x.ndim, self.x.ndim)

    def generate_other_axis(self):
        return (self["axis"] + self.random.randint(1, max(1, self.x.ndim - 1))) % self.x.ndim

    def generate_optional_axis(self):
        return self.random.choice([None, self["axis"], self["axis"]])

    def generate_axes(self):
        axes = self["permutation"][:self.random.randint(1, self.x.ndim)]
        return self.random.choice([self["optional_axis"], axes])

    def generate_permutation(self):
        return tuple(self.random.sample(range(self.x.ndim), self.x.ndim))

    def generate_same_size(self):
        return self.random.choice([[self.x.size], self.x.shape[::-1], [self.x.shape[-1], math.prod(self.x.shape[:-1])]])

    def generate_broadcast_shape(self):
        return [2, *(3 if size == 1 else size for size in self.x.shape)]

    def generate_indices(self):
        return self.create_indices(self.x.shape[self["axis"]], self.random.choice([[1], [7], [2, 3]]))

    def generate_row_indices(self):
        return self.create_indices(len(self.x), [self.random.choice([1, 7, 300])])

    def generate_line_indices(self):
        shape = list(self.x.shape)
        shape[self["axis"]] = self["count"]
        return self.create_indices(self.x.shape[self["axis"]], shape)

    def generate_counts(self):
        return np.array(self.random.choices(range(4), k=self.x.shape[self["axis"]]), int)

    def generate_repetitions(self):
        return self.random.choices([1, 2, 3], k=self.random.randint(1, 3))

    def generate_widths(self):
        return [self.random.choices([0, 0, 1, 2, 7], k=2) for _ in self.x.shape]

    def generate_pad_mode(self):
        return self.random.choice(["constant", "edge", "reflect", "wrap"])

    def generate_side(self):
        return self.random.choice(["left", "right"])

    def generate_q(self):
        return self.random.choice([0.0, 1.0, self.random.random(), [0.25, self.random.random()]])

    def generate_bins(self):
        return self.random.choice([1, 8, 64])

    def generate_count(self):
        return self.random.randint(1, 3)

    def generate_offset(self):
        return self.random.randint(-3, 3)

    def generate_ddof(self):
        return self.random.randint(0, 1)

    def generate_flag(self):
        return self.random.random() < 0.5

"""Runs any operation of bench/sweep/operations.php, on the same operands as extension/jobs/operations.php."""

import importlib
import json
import math
import re
import tempfile
from functools import lru_cache

import numpy as np

SAMPLE_COUNT = 32
OPERAND_CACHE_SIZE = 6

TYPES = dict(
    bool="?", char="i1", uchar="u1", short="i2", ushort="u2", int="i4", uint="u4", long="i8", ulong="u8",
    half="f2", float="f4", double="f8", complex64="c8", complex128="c16",
)
TOLERANCES = {2: 4e-3, 4: 1e-4, 8: 1e-9}


def generate_operand_bits(library, count, distribution, seed):
    index = library.arange(count, dtype=np.uint32)
    if distribution == "sorted":
        return index * (0xFFFFFFFF // count)
    if distribution == "constant":
        return index * 0 + seed
    # PyTorch computes in int64, so it needs the masks
    bits = (index + seed) * 0x9E3779B1 & 0xFFFFFFFF
    for shift, factor in (15, 0x85EBCA77), (13, 0xC2B2AE3D):
        bits ^= bits >> shift
        bits *= factor
        bits &= 0xFFFFFFFF
    bits ^= bits >> 16
    return bits >> (bits & 31) if distribution == "skewed" else bits


def get_operand_shape(name, shape):
    first, last = shape[0], shape[-1]
    others = {"t": shape[::-1], "row": (last,), "j": (last,), "column": (first, 1), "w": (last, 16)}
    return (first,) if name in ("i", "p", "labels", "keep") else others.get(name, shape)


def convert_bits(library, bits, name, dtype):
    if name in ("i", "j"):
        return (bits.astype(np.uint64) * len(bits) >> 32).astype(np.int32)
    if name == "p":
        return (library.arange(len(bits), dtype=np.int64) * 2654435761 % len(bits)).astype(np.int32)
    if name == "labels":
        return (bits >> 24).astype(np.int32)
    if name in ("m", "keep") or dtype == bool:
        return bits >= 1 << 31
    to_fraction = lambda bits: bits.astype(np.float32) * 2**-24
    if dtype.kind == "f":
        return to_fraction(bits >> 8).astype(dtype, copy=False)
    if dtype.kind == "c":
        return (to_fraction(bits >> 8) + 1j * to_fraction(bits & 0xFFFFFF)).astype(dtype)
    if dtype.itemsize == 8:
        return (bits.astype(np.uint64) * 0x100000001).astype(dtype)
    return (bits >> 32 - 8 * dtype.itemsize).astype(dtype)


def assign(target, subscript, value):
    target[subscript] = value
    return target


def sample_elements(elements, seed):
    count = math.prod(elements.shape)
    if not count:
        return ["0"]
    values = elements.reshape(-1)[np.array([count - 1, *(i * seed % count for i in range(SAMPLE_COUNT))])]
    return [str(count), *(str(int(x) if isinstance(x, bool) else x) for x in values.tolist())]


class Operations:
    """Subclasses define `library` (creates the operands), `to_device`, `to_host` and `namespace` (for eval)."""

    is_reference = True
    may_lack_operations = False

    def get_dtype(self, array):
        return array.dtype

    def select_code(self, type_name, numpy, pyopencl):
        return "torch." not in numpy and numpy if self.is_reference else type_name != "half" and pyopencl

    @lru_cache(OPERAND_CACHE_SIZE)
    def get_bits(self, count, distribution, seed):
        return generate_operand_bits(self.library, count, distribution, seed)

    @lru_cache(OPERAND_CACHE_SIZE)
    def get_elements(self, name, dtype, count, distribution, seed):
        bits = self.get_bits(count, distribution, seed + ord(name[0]) * 1_000_003)
        return self.to_device(convert_bits(self.library, bits, name, dtype))

    def save_npy(self, array):
        self.file = getattr(self, "file", None) or tempfile.NamedTemporaryFile(suffix=".npy")
        np.save(self.file.name, self.to_host(array))
        return self.file.name

    def scatter_add(self, array, indices, values):
        result = array.copy()
        self.library.add.at(result, indices, values)
        return result

    def import_signal(self):
        return importlib.import_module("scipy.signal" if self.library is np else "cupyx.scipy.signal")

    def make_positive_definite(self, matrices):
        size = matrices.shape[1]
        return matrices + matrices.mT + self.library.eye(size).astype(self.get_dtype(matrices)) * (2 * size)

    def filter_recursively(self, array, coefficient):
        numerator, denominator = (self.library.array(terms, array.dtype) for terms in ([1], [1, -coefficient]))
        return self.import_signal().lfilter(numerator, denominator, array)

    def append_parts(self, array):
        """Collects the parts and concatenates them once, since np.append() takes quadratic time."""
        length = len(array) // 100
        return self.library.concatenate([array[part * length:(part + 1) * length] for part in range(100)])

    def get_operand(self, name, dtype, shape, distribution, seed):
        constants = {"shape": shape, "dtype": dtype, "n": math.prod(shape)}
        from_a = {"host": self.to_host, "list": lambda a: self.to_host(a).tolist(), "file": self.save_npy}
        from_a.update(safetensors=self.save_npy, target=lambda a: a.copy(), definite=self.make_positive_definite)
        if name in constants:
            return constants[name]
        if name in from_a:
            return from_a[name](self.get_operand("a", dtype, shape, distribution, seed))
        shape = get_operand_shape(name, shape)
        return self.get_elements(name, dtype, math.prod(shape), distribution, seed).reshape(shape)

    def prepare_operation(self, seed, type_name, sizes, distribution, php, numpy, pyopencl):
        code = self.select_code(type_name, numpy, pyopencl)
        names = sorted({name.replace("type", "dtype") for name in re.findall(r"\$(\w+)", php)})
        shape = tuple(map(int, sizes.split("x")))
        if not code:
            return None
        operands = [self.get_operand(name, np.dtype(TYPES[type_name]), shape, distribution, seed) for name in names]
        scope = dict(self.namespace, json=json, saved=self.save_npy, assigned=assign, appended=self.append_parts)
        scope.update(scatter_add=self.scatter_add, filter_recursively=self.filter_recursively)
        if "signal." in code:
            scope.update(signal=self.import_signal())
        compute = eval(f"lambda {', '.join(names)}: {code}", scope)
        try:
            result = compute(*operands)
        except Exception:
            if not self.may_lack_operations:
                raise
            return None

        def run(repeat_count):
            nonlocal result
            for _ in range(repeat_count):
                result = None
                result = compute(*operands)

        def as_array(value):
            if isinstance(value, str):
                return np.load(value)
            array = value if hasattr(value, "reshape") else np.asarray(value)
            return abs(array) if self.get_dtype(array).kind == "c" else array

        def check():
            actual = as_array(result)
            if re.search("uniform|normal|integers|permutation", php):
                deviation = self.to_host(actual).std(dtype=float)
                return {"values": sample_elements(deviation, seed), "tolerance": 5 / math.prod(actual.shape) ** 0.5}
            if not self.is_reference:
                host = actual if isinstance(actual, np.ndarray) else self.to_host(actual)
                return {"values": sample_elements(host, seed)}
            if self.get_dtype(actual).kind != "f":
                return {"values": sample_elements(actual, seed)}
            # The reference is computed in double, since the peers' long sums accumulate rounding error
            is_inexact = lambda x: hasattr(x, "astype") and self.get_dtype(x).kind in "fc"
            widen = lambda x: x.astype(np.promote_types(self.get_dtype(x), float)) if is_inexact(x) else x
            exact = as_array(compute(*map(widen, operands)))
            size = min(np.finfo(self.get_dtype(x)).bits // 8 for x in (actual, *operands) if is_inexact(x))
            rounded = exact.astype("f2") if type_name == "half" and "astype" not in php else exact
            # The error of a Fourier transform is relative to its largest element
            magnitude = float(exact.max()) if "Fft" in php else 1
            return {"values": sample_elements(rounded, seed), "tolerance": TOLERANCES[size], "magnitude": magnitude}

        return run, check

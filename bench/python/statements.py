"""Runs any statement of bench/sweep/statements.php, which describes the variables."""

import ctypes
import json
import pickle
import re
import struct
from functools import lru_cache
from itertools import chain, starmap
from math import isqrt
from operator import itemgetter
from textwrap import indent

import numpy as np
import pyopencl as cl

FORMAT_CODES = dict(zip("char uchar short ushort int uint long ulong half float double".split(), "bBhHiIqQefd"))
FIELDS = "x", "y", "z", "mass"
READ, WRITE = cl.map_flags.READ, cl.map_flags.WRITE
COPIED = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR


@lru_cache(1)
def generate_array(length, dtype):
    """Floats are in [1, 2). Cached, since generating a large array takes longer than the measurement."""
    scalar, size = dtype.base, length * dtype.itemsize
    bits = np.random.SFC64().random_raw(size // 8 + 1).view("u1")[:size].view(f"u{scalar.itemsize}")
    if scalar.kind == "f":
        bits &= 2 ** np.finfo(scalar).nmant - 1
        bits |= np.ones(1, scalar).view(bits.dtype)
    elif scalar == np.uint64:
        bits >>= 1
    return np.frombuffer(bits, dtype)


class Variables(dict):
    """The variables of one row, each created on first use."""

    def __init__(self, queue, context, kernel, length, type_name):
        scalar, components = re.fullmatch(r"(\D+)(\d*)", type_name.replace("struct", "float4")).groups()
        self.code, self.components, self.is_struct = FORMAT_CODES[scalar], int(components or 1), type_name == "struct"
        dtype = np.dtype(components + self.code)
        width = next(width for width in range(isqrt(length), 0, -1) if length % width == 0)
        self.update(queue=queue, context=context, kernel=kernel, n=length, dtype=dtype, size=length * dtype.itemsize)
        self.update(width=width, height=length // width, pitch=width * dtype.itemsize, zero=np.uint32(0))
        self.update(parse=float if dtype.kind == "f" else int, as_view=memoryview if not components else np.asarray)

    def __missing__(self, name):
        self[name] = self.FACTORIES[name](self)
        return self[name]

    def create_spaced(self):
        rows = self["host"].reshape(self["height"], -1)
        return np.hstack([rows, np.zeros_like(rows)])

    def create_buffer(self, values):
        return cl.Buffer(self["context"], COPIED, hostbuf=values)

    def create_image(self, values):
        rgba = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.UNSIGNED_INT8)
        return cl.create_image(self["context"], COPIED, rgba, (self["width"], self["height"]), hostbuf=values)

    def create_pinned(self, values):
        buffer = cl.Buffer(self["context"], cl.mem_flags.ALLOC_HOST_PTR, self["size"])
        mapped, _ = cl.enqueue_map_buffer(self["queue"], buffer, READ | WRITE, 0, values.shape, values.dtype)
        mapped[:] = values
        return mapped

    def create_svm(self, values):
        shared = cl.SVM(cl.csvm_empty(self["context"], values.shape, values.dtype))
        cl.enqueue_copy(self["queue"], shared, values)
        return shared

    def create_list_packer(self):
        """Returns the fastest list converter for the element type, among struct's pack(), np.array() and fromiter()."""
        if self.is_struct:
            pack, fields = struct.Struct("4f").pack, itemgetter(*FIELDS)
            return lambda rows: b"".join(starmap(pack, map(fields, rows)))
        if self.components > 1:
            pack = struct.Struct(f"{self.components}{self.code}").pack
            return lambda rows: b"".join(starmap(pack, rows))
        pack = struct.Struct(f"{self['n']}{self.code}").pack
        return lambda values: pack(*values)

    def create_list_unpacker(self):
        if self.is_struct:
            unpack = struct.Struct("4f").iter_unpack
            return lambda host: [{"x": x, "y": y, "z": z, "mass": mass} for x, y, z, mass in unpack(host)]
        return np.ndarray.tolist

    FACTORIES = dict(
        host=lambda v: generate_array(v["n"], v["dtype"]),
        bytes=lambda v: v["host"].tobytes(),
        zeros=lambda v: np.zeros(v["n"], v["dtype"]),
        pattern=lambda v: v["host"][-1:].copy(),
        filled=lambda v: np.repeat(v["pattern"], v["n"], 0),
        spaced=create_spaced,
        value=lambda v: v["pattern"].tolist()[0],
        color=lambda v: v["pattern"].astype("u4"),
        view=lambda v: v["as_view"](v["host"]),
        list=lambda v: v["to_list"](v["host"]),
        keyed=lambda v: {f"key{i}": value for i, value in enumerate(v["list"])},
        gaps=lambda v: {i + i // 2: value for i, value in enumerate(v["list"])},
        strings=lambda v: list(map(("{:.8f}" if v.code == "f" else "{}").format, v["list"])),
        doubles=lambda v: v["host"].astype("f8"),
        other=lambda v: v["host"].copy(),
        toHost=lambda v: v["zeros"].copy(),
        pinned=lambda v: v.create_pinned(v["host"]),
        toPinned=lambda v: v.create_pinned(v["zeros"]),
        svm=lambda v: v.create_svm(v["host"]),
        toSvm=lambda v: v.create_svm(v["zeros"]),
        buffer=lambda v: v.create_buffer(v["host"]),
        toBuffer=lambda v: v.create_buffer(v["zeros"]),
        spacedBuffer=lambda v: v.create_buffer(v["spaced"]),
        toSpaced=lambda v: v.create_buffer(np.zeros_like(v["spaced"])),
        image=lambda v: v.create_image(v["host"]),
        toImage=lambda v: v.create_image(v["zeros"]),
        from_list=create_list_packer,
        to_list=create_list_unpacker,
    )

    def to_bytes(self, value):
        if isinstance(value, (cl.Buffer, cl.Image, cl.SVM)):
            host = np.empty(value.size if isinstance(value, cl.Buffer) else self["size"], "u1")
            pixels = dict(origin=(0, 0), region=value.shape) if isinstance(value, cl.Image) else {}
            cl.enqueue_copy(self["queue"], host, value, **pixels)
            value = host
        elif isinstance(value, str):
            value = json.loads(value)
        if isinstance(value, list) and self.is_struct:
            value = list(chain.from_iterable(map(dict.values, value)))
        if not isinstance(value, (bytes, np.ndarray)):
            value = np.array(value, self.code)
        return np.frombuffer(value, "u1")


def prepare_statement(queue, context, kernel, length, type_name, check, code):
    # NVIDIA's driver is known to crash in migrations
    if not code or ("svm_migrate" in code and "NVIDIA" in queue.device.name):
        return None
    variables = Variables(queue, context, kernel, length, type_name)
    words = dict.fromkeys(re.findall(r"\w+", code))
    names = [name for name in words if name in variables or name in Variables.FACTORIES]
    values = [variables[name] for name in names]
    scope = dict(cl=cl, np=np, ctypes=ctypes, json=json, pickle=pickle, READ=READ, COPIED=COPIED)
    body = indent(f"result = None\n{code}", " " * 8)
    signature = f"def run_loop(repeat_count, {', '.join(names)})"
    exec(f"{signature}:\n    for _ in range(repeat_count):\n{body}\n    return result", scope)

    def run(repeat_count):
        variables["result"] = None
        variables["result"] = scope["run_loop"](repeat_count, *values)

    def is_correct():
        # JSON is compared by its decoded numbers
        compared_names = re.sub("json|bytes", "host", check).split()
        actual, expected = (variables.to_bytes(variables[name]) for name in compared_names)
        return np.array_equal(actual, expected)

    return run, is_correct

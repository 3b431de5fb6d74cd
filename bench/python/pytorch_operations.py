"""Runs the operations of bench/sweep/operations.php in PyTorch, by translating their NumPy code."""

import re
import sys
from types import SimpleNamespace

import numpy as np
import torch

from operations import Operations
from worker import serve_requests

# Patterns and their replacements, applied in order. Code that is still not valid PyTorch has no time in its row.
TRANSLATIONS = {
    r"(\w)\[::-1\]\.copy\(\)": r"\1.flip(0)",
    r"np\.flip\(a\)\.copy\(\)": "a.flip(0, 1)",
    r"assigned\(target, np\.s_\[::-1\], b\)": "target.copy_(b.flip(0))",
    r"np\.array\(host\)": "torch.tensor(host)",
    r"np\.array\(list, dtype\)": "torch.tensor(list, dtype=dtype)",
    r"np\.(full|ones)\((.*), dtype\)": r"torch.\1(\2, dtype=dtype)",
    r"generator\.random\(shape, dtype\)": "torch.rand(shape, dtype=dtype)",
    r"generator\.standard_normal\(shape, dtype\)": "torch.randn(shape, dtype=dtype)",
    r"generator\.integers": "torch.randint",
    r"np\.random\.permutation": "torch.randperm",
    r"np\.floor\(a \+ 0\.5\)|np\.rint\(a\)": "a.round()",
    r"np\.rint": "torch.round",
    r"1 / np\.sqrt": "torch.rsqrt",
    r"np\.degrees": "torch.rad2deg",
    r"np\.radians": "torch.deg2rad",
    r"np\.maximum\((.*), 0\)": r"(\1).relu()",
    r"a \* b \+ c": "c.addcmul(a, b)",
    r"a \* special\.ndtr\(a\)": "functional.gelu(a)",
    r"^\(a - a\.mean\(1, keepdims.*": "functional.layer_norm(a, a.shape[1:])",
    r"special\.logsumexp\(a\)": "a.logsumexp(0)",
    r"\.(var|std)\((\d?)\)": r".\1(dim=(\2), correction=0)",
    r"\.(min|max)\((\d)\)": r".a\1(\2)",
    r"\.(cumsum|cumprod)\(\)": r".\1(0)",
    r"\.take\((\w)\)": r".index_select(0, \1)",
    r"\.take\((\w), (\d)\)": r".index_select(\2, \1)",
    r"np\.take_along_axis\(a, np\.broadcast_to\(j, shape\), 1\)": "a.gather(1, j.expand(shape))",
    r"\.repeat\(": ".repeat_interleave(",
    r"\.nonzero\(\)": ".nonzero(as_tuple=True)",
    r"np\.sort\((.*)\)\.searchsorted\(a\)": r"torch.searchsorted(\1.sort()[0], a)",
    r"np\.(sort\(.*\))": r"torch.\1[0]",
    # PyTorch's median() returns the lower of the two middle elements
    r"np\.(nan|)median\(a": r"a.\1quantile(0.5",
    r"kind='stable'": "stable=True",
    r"top\(a, (\d+)\)": r"a.topk(\1)[0]",
    r"np\.quantile\(a, (.*)\)": r"a.quantile(torch.tensor(\1, dtype=a.dtype))",
    r"np\.histogram\(a, 64, \(0, 1\)\)\[0\]": "a.histc(64, 0, 1)",
    r"np\.corrcoef\((.*)\)": r"torch.stack([\1]).corrcoef()",
    r"np\.cov\(a, rowvar=False.*": "a.T.cov()",
    r"put\(a, p, b\)": "a.index_put((p,), b)",
    r"scatter_add\(a, i, b\)": "a.index_add(0, i, b)",
    r"np\.pad\(a, 3\)": "functional.pad(a, (3, 3, 3, 3))",
    r"np\.pad\(a, 3, 'reflect'\)": "functional.pad(a[None], (3, 3, 3, 3), 'reflect')[0]",
    r"np\.lib\.stride_tricks\.sliding_window_view\(a, 5, 1\)": "a.unfold(1, 5, 1)",
    r"np\.meshgrid\(row, column, copy=False\)": "torch.meshgrid(row, column[:, 0], indexing='xy')",
    r"np\.outer\(column": "torch.outer(column[:, 0]",
    r"^(.*)\.conj\(\)$": r"\1.conj_physical()",
    r"signal\.correlate\(a, (b\[:\d\d?\]), 'valid'\)": r"functional.conv1d(a[None], \1[None, None])",
    r"signal\.correlate\(a, (b\[:\d, :\d\]), 'valid'\)": r"functional.conv2d(a[None], \1[None, None])",
    r"np\.linalg\.qr\(a, 'r'\)": "torch.linalg.qr(a, 'r')[1]",
    r"np\.linalg\.trace\(a\)": "a.diagonal(0, -2, -1).sum(-1)",
    r"np\.split": "torch.tensor_split",
    r"\.astype\('f4'\)": ".float()",
    r"\.copy\(\)": ".clone(memory_format=torch.contiguous_format)",
    r"np\.(?!s_)": "torch.",
}

# PyTorch has almost no operations on these
UNSUPPORTED_TYPES = ("ushort", "uint", "ulong")


def get_torch_dtype(dtype):
    """The operands' random bits, which NumPy keeps in unsigned types, fit in int64."""
    dtype = np.dtype(dtype)
    return torch.int64 if dtype.kind == "u" and dtype.itemsize > 1 else getattr(torch, dtype.name)


class PyTorch(Operations):
    may_lack_operations = True

    def __init__(self):
        # For the code that creates the operands and checks the results
        torch.Tensor.astype = lambda tensor, dtype, copy=True: tensor.to(get_torch_dtype(dtype))
        torch.Tensor.copy = torch.Tensor.clone
        self.library = SimpleNamespace(
            arange=lambda count, dtype: torch.arange(count, dtype=get_torch_dtype(dtype)),
            concatenate=torch.cat,
            eye=torch.eye,
        )
        self.to_device, self.to_host = lambda tensor: tensor, lambda tensor: tensor.to("cpu", copy=True).numpy()
        self.namespace = dict(np=np, torch=torch, functional=torch.nn.functional, special=torch.special)
        self.namespace.update(to_host=self.to_host)

    def get_dtype(self, array):
        return np.dtype(str(array.dtype).removeprefix("torch."))

    def get_operand(self, name, dtype, *arguments):
        return get_torch_dtype(dtype) if name == "dtype" else super().get_operand(name, dtype, *arguments)

    def select_code(self, type_name, numpy, pyopencl):
        for pattern, replacement in TRANSLATIONS.items():
            numpy = re.sub(pattern, replacement, numpy)
        # These would time NumPy, SciPy or nothing
        is_foreign = re.search(r"file|safetensors|saved|signal|\.view\(", numpy)
        return None if is_foreign or type_name in UNSUPPORTED_TYPES else numpy


def main(device_type, name, driver):
    torch.set_grad_enabled(False)
    torch.set_float32_matmul_precision("highest")
    if device_type != "cpu":
        torch.set_default_device("cuda")
    finish = torch.cpu.synchronize if device_type == "cpu" else torch.cuda.synchronize
    serve_requests(PyTorch(), finish, name, driver, f"PyTorch {torch.__version__}, ")


main(*sys.argv[1:])

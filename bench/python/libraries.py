"""The workloads' peers behind one interface. Each imports its library when it is instantiated."""

import os

import numpy as np


class NumPy:
    package = "numpy"

    def __init__(self, is_on_cpu):
        self.sqrt, self.std, self.to_device, self.to_host = np.sqrt, np.std, np.asarray, np.asarray

    def compile(self, function):
        return function

    def wait_for(self, result):
        pass

    def softmax(self, x):
        exponentials = np.exp(x - x.max(-1, keepdims=True))
        return exponentials / exponentials.sum(-1, keepdims=True)

    def layer_norm(self, x, gain, bias):
        centered = x - x.mean(-1, keepdims=True)
        variance = (centered * centered).mean(-1, keepdims=True)
        return centered / self.sqrt(variance + 1e-5) * gain + bias

    def gelu(self, x):
        from scipy.special import erf

        return 0.5 * x * (1 + erf(x * 0.5**0.5))

    def linear(self, x, weights, bias):
        # One GEMM call instead of one for each sequence
        return (x.reshape(-1, x.shape[-1]) @ weights + bias).reshape(*x.shape[:-1], -1)

    def attention(self, query, key, value, mask=None):
        scores = query @ key.swapaxes(2, 3) * query.shape[3] ** -0.5
        return self.softmax(scores if mask is None else scores + mask) @ value

    def select_smallest(self, x, count):
        indices = np.argpartition(x, count - 1)[:, :count]
        indices = np.take_along_axis(indices, np.take_along_axis(x, indices, 1).argsort(), 1)
        return np.take_along_axis(x, indices, 1), indices


class Jax(NumPy):
    package = "jax"

    def __init__(self, is_on_cpu):
        # By default, JAX reserves 75% of the device's memory
        os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
        import jax

        jax.config.update("jax_platforms", "cpu" if is_on_cpu else "cuda")
        jax.config.update("jax_default_matmul_precision", "highest")
        jax.config.update("jax_enable_x64", True)
        self.jax, self.compile, self.wait_for = jax, jax.jit, jax.block_until_ready
        self.sqrt, self.std, self.softmax = jax.numpy.sqrt, jax.numpy.std, jax.nn.softmax
        self.to_device, self.to_host = jax.device_put, np.asarray

    def gelu(self, x):
        return self.jax.nn.gelu(x, approximate=False)

    def select_smallest(self, x, count):
        values, indices = self.jax.lax.top_k(-x, count)
        return -values, indices


class PyTorch:
    package = "torch"

    def __init__(self, is_on_cpu):
        import torch

        torch.set_grad_enabled(False)
        torch.set_float32_matmul_precision("highest")
        self.torch, self.functional, self.device = torch, torch.nn.functional, "cpu" if is_on_cpu else "cuda"
        self.sqrt, self.gelu = torch.sqrt, self.functional.gelu
        self.attention = self.functional.scaled_dot_product_attention

    def compile(self, function):
        return function

    def wait_for(self, result):
        if self.device == "cuda":
            self.torch.cuda.synchronize()

    def to_device(self, array):
        return self.torch.tensor(array, device=self.device)

    def to_host(self, tensor):
        return tensor.cpu().numpy()

    def std(self, x, axis, correction):
        return x.std(axis, correction=correction)

    def softmax(self, x):
        return x.softmax(-1)

    def layer_norm(self, x, gain, bias):
        return self.functional.layer_norm(x, gain.shape, gain, bias)

    def linear(self, x, weights, bias):
        return self.functional.linear(x, weights.T, bias)

    def select_smallest(self, x, count):
        return tuple(x.topk(count, largest=False))


class TorchCompile(PyTorch):
    def compile(self, function):
        return self.torch.compile(function, dynamic=False, fullgraph=True)

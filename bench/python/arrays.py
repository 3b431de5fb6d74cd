"""The array jobs for PyOpenCL, NumPy and CuPy, with operators as written. Each returns (run, check)."""

import sys
from functools import cached_property
from math import isqrt

import numpy as np
import pyopencl as cl
import pyopencl.algorithm
import pyopencl.array
import pyopencl.clmath
import pyopencl.clrandom
import pyopencl.elementwise
import pyopencl.reduction
import pyopencl.tools

import examples
from operations import Operations
from worker import open_queue, create_value_job, serve_requests

SAMPLE_LENGTH = 4096
EMBEDDING_SIZE = 384


def is_close(result, expected):
    return np.allclose(result, expected, rtol=1e-3)


def put_copy(array, indices, values):
    result = array.copy()
    result[indices] = values
    return result


class Jobs(Operations):
    """The jobs that all three libraries support. Subclasses supply the operations whose names differ."""

    def _read_prefix(self, array):
        return self.to_host(array[:SAMPLE_LENGTH])

    def prepare_expression(self, length, compute=None):
        compute = compute or (lambda a, b, c: self.sqrt(a * a + b * b) * 0.5 + c)
        a, b, c = (self.generate_uniform(length) for _ in range(3))
        expected = np.hypot(self._read_prefix(a), self._read_prefix(b)) * 0.5 + self._read_prefix(c)
        return create_value_job(lambda: compute(a, b, c), lambda r: is_close(self._read_prefix(r), expected))

    def prepare_add(self, length):
        a, b = self.generate_uniform(length), self.generate_uniform(length)
        return create_value_job(
            lambda: a + b,
            lambda r: is_close(self._read_prefix(r), self._read_prefix(a) + self._read_prefix(b)),
        )

    def prepare_distance(self, length, compute=None):
        compute = compute or (lambda a, b: self.compute_sum((a - b) * (a - b)))
        a, b = self.generate_uniform(length), self.generate_uniform(length)
        return create_value_job(lambda: compute(a, b), lambda r: abs(6 * r / length - 1) < 0.01)

    def prepare_sum(self, length):
        a = self.generate_uniform(length)
        return create_value_job(lambda: self.compute_sum(a), lambda r: abs(2 * r / length - 1) < 0.01)

    def prepare_uniform(self, length):
        return create_value_job(
            lambda: self.generate_uniform(length),
            lambda r: abs(self._read_prefix(r).mean() - 0.5) < 0.05,
        )

    def prepare_cumsum(self, length):
        a = self.generate_uniform(length)
        return create_value_job(
            lambda: self.compute_cumsum(a),
            lambda r: is_close(self._read_prefix(r), self._read_prefix(a).cumsum()),
        )

    def prepare_sort(self, length):
        a = self.generate_keys(length)
        return create_value_job(
            lambda: self.sort_array(a),
            lambda r: (np.diff(self._read_prefix(r).astype(int)) >= 0).all(),
        )


class NumPyLike(Jobs):
    def __init__(self, library, special, to_host):
        self.library = library
        self.to_device, self.to_host = library.asarray, to_host
        self.sqrt, self.compute_cumsum, self.sort_array = library.sqrt, library.cumsum, library.sort
        self.generator = library.random.default_rng()
        self.namespace = dict(np=library, special=special, generator=self.generator, to_host=to_host)
        self.namespace.update(put=put_copy, top=self.select_top_k)

    def select_top_k(self, array, count):
        return self.library.sort(self.library.partition(array, -count)[..., -count:])[..., ::-1]

    def generate_uniform(self, shape):
        return self.generator.random(shape, dtype=np.float32)

    def compute_sum(self, array):
        return float(array.sum())

    def generate_keys(self, length):
        return self.generator.integers(0, 2**32, length, dtype=np.uint32)

    def prepare_expression_fused(self, length):
        def compute(a, b, c):
            return self.sqrt(a * a + b * b) * 0.5 + c

        return self.library is not np and self.prepare_expression(length, self.library.fuse(compute))

    def prepare_distance_fused(self, length):
        if self.library is np:
            return self.prepare_distance(length, lambda a, b: float((d := a - b) @ d))
        kernel = self.library.ReductionKernel("T x, T y", "T z", "(x - y) * (x - y)", "a + b", "z = a", "0")
        return self.prepare_distance(length, lambda a, b: float(kernel(a, b)))

    def prepare_matvec(self, rows):
        matrix, query = self.generate_uniform((rows, EMBEDDING_SIZE)), self.generate_uniform(EMBEDDING_SIZE)
        expected = self._read_prefix(matrix) @ self.to_host(query)
        return create_value_job(lambda: matrix @ query, lambda r: is_close(self._read_prefix(r), expected))

    def prepare_search(self, rows):
        matrix, query = self.generate_uniform((rows, EMBEDDING_SIZE)), self.generate_uniform(EMBEDDING_SIZE)

        def find_top_rows():
            scores = matrix @ query
            best = self.library.argpartition(scores, -10)[-10:]
            return sorted(zip(scores[best].tolist(), best.tolist()), reverse=True)

        return create_value_job(find_top_rows, lambda r: r[0][1] == int((matrix @ query).argmax()))

    def prepare_matmul(self, length):
        a = self.generate_uniform((isqrt(length), isqrt(length)))
        return create_value_job(lambda: a @ a, lambda r: is_close(self.to_host(r[0]), self.to_host(a[0] @ a)))

    def prepare_kmeans(self, count):
        points = examples.generate_clusters(self.library, count, 32, 16)

        def is_correct(result):
            centers, labels = result
            differences = self._read_prefix(points) - centers[labels[:SAMPLE_LENGTH]]
            return (differences**2).mean() < 0.5 * float(points.var())

        return create_value_job(
            lambda: [self.to_host(x) for x in examples.run_kmeans(self.library, points, 16, 20)],
            is_correct,
        )

    def prepare_network(self, count):
        points, labels = examples.generate_labeled_points(self.library, count)
        return create_value_job(
            lambda: examples.train_network(self.library, points, labels, 128, 50),
            lambda r: r[-1] < 0.8 * r[0],
        )


class PyOpenCL(Jobs):
    sqrt = staticmethod(cl.clmath.sqrt)
    library = np
    is_reference = False
    may_lack_operations = True

    def __init__(self, queue):
        self.queue = queue
        self.pool = cl.tools.MemoryPool(cl.tools.ImmediateAllocator(queue))
        self.generator = cl.clrandom.PhiloxGenerator(queue.context)
        self.namespace = dict(np=cl.array, math=cl.clmath, generator=self.generator, queue=queue, pool=self.pool)
        self.namespace.update(to_host=self.to_host, to_device=self.to_device, sort=self.sort_array, host_np=np)

    def to_device(self, array):
        return cl.array.to_device(self.queue, array.view("i1") if array.dtype == bool else array, allocator=self.pool)

    def generate_uniform(self, length):
        return self.generator.uniform(self.queue, length, np.float32, allocator=self.pool)

    def to_host(self, array):
        return array.get()

    def compute_sum(self, array):
        return float(cl.array.sum(array).get())

    def prepare_expression_fused(self, length):
        code = "r[i] = sqrt(a[i] * a[i] + b[i] * b[i]) * 0.5f + c[i]"
        kernel = cl.elementwise.ElementwiseKernel(self.queue.context, "float *r, float *a, float *b, float *c", code)

        def compute(*operands):
            result = cl.array.empty_like(operands[0])
            kernel(result, *operands)
            return result

        return self.prepare_expression(length, compute)

    def prepare_distance_fused(self, length):
        code = "(x[i] - y[i]) * (x[i] - y[i])"
        kernel = cl.reduction.ReductionKernel(self.queue.context, np.float32, "0", "a + b", code, "float *x, float *y")
        return self.prepare_distance(length, lambda a, b: float(kernel(a, b, allocator=self.pool).get()))

    def compute_cumsum(self, array):
        return cl.array.cumsum(array)

    def generate_keys(self, length):
        return self.to_device(np.random.default_rng().integers(0, 2**32, length, dtype=np.uint32))

    @cached_property
    def sorter(self):
        return cl.algorithm.RadixSort(self.queue.context, "uint *keys", "keys[i]", ["keys"])

    def sort_array(self, array):
        if array.dtype != np.uint32 or array.ndim > 1:
            raise TypeError("RadixSort supports only one-dimensional uint32 arrays")
        (keys,), _ = self.sorter(array, key_bits=32, allocator=self.pool)
        return keys


def main(library, name, driver):
    if library == "NumPy":
        import scipy.special

        np.seterr(all="ignore")
        serve_requests(NumPyLike(np, scipy.special, np.array), lambda: None, name, driver, "")
    elif library == "CuPy":
        import cupy
        import cupyx.scipy.special as special

        finish = cupy.cuda.Stream.null.synchronize
        serve_requests(NumPyLike(cupy, special, cupy.asnumpy), finish, name, driver, f"CuPy {cupy.__version__}, ")
    else:
        _context, queue = open_queue(name, driver)
        serve_requests(PyOpenCL(queue), queue.finish, name, driver, f"PyOpenCL {cl.VERSION_TEXT}, ")


main(*sys.argv[1:])

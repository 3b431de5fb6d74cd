"""Runs the workloads of bench/workload_rows.php in one peer, on the same inputs as extension/jobs/workloads.php."""

import faulthandler
import itertools
import math
import sys
from functools import cache, cached_property, partial
from importlib.metadata import version

import numpy as np

import libraries
import models
from operations import TYPES, generate_operand_bits, sample_elements
from worker import serve_requests

COMPILE_TIMEOUT_SECONDS = 100
VOCABULARY_SIZE, MAX_TOKEN_COUNT, WIDTH, HIDDEN_WIDTH, LAYER_COUNT = 30522, 512, 384, 1536, 6


@cache
def generate_input(shape, dtype, seed, radius=1, mean=0):
    bits = generate_operand_bits(np, math.prod(shape), "random", seed * 1_000_003 % 2**32)
    return (((bits >> 8).astype(np.float32) * 2**-23 - 1) * radius + mean).astype(dtype).reshape(shape)


def generate_encoder_arguments(to_device, dtype, shape, seed):
    seeds = itertools.count(seed)

    def generate_weights(*shape, mean=0):
        return to_device(generate_input(shape, dtype, next(seeds), 0.0625, mean))

    def generate_linear(input_width, output_width):
        return generate_weights(input_width, output_width), generate_weights(output_width)

    def generate_norm():
        return generate_weights(WIDTH, mean=1), generate_weights(WIDTH)

    def generate_layer():
        return dict(
            **{name: generate_linear(WIDTH, WIDTH) for name in ("query", "key", "value", "output")},
            attention_norm=generate_norm(),
            up=generate_linear(WIDTH, HIDDEN_WIDTH),
            down=generate_linear(HIDDEN_WIDTH, WIDTH),
            output_norm=generate_norm(),
        )

    weights = dict(
        tokens=generate_weights(VOCABULARY_SIZE, WIDTH),
        positions=generate_weights(MAX_TOKEN_COUNT, WIDTH),
        norm=generate_norm(),
        layers=[generate_layer() for _ in range(LAYER_COUNT)],
    )
    i, j = np.indices(shape)
    token_ids = (i * shape[1] + j) * 7919 % VOCABULARY_SIZE
    mask = (j == 0) | (j < shape[1] - i % 4)
    return weights, to_device(token_ids), to_device(mask.astype(dtype))


class Workloads:
    def __init__(self, library_class, is_on_cpu):
        self.create_library = partial(library_class, is_on_cpu)

    @cached_property
    def library(self):
        """Created by the first request, so that the workers import their libraries concurrently."""
        return self.create_library()

    @cache
    def compile_workload(self, name):
        library = self.library
        return library.compile({
            "expression": lambda a, b, c: models.evaluate_expression(library, a, b, c),
            "softmax": lambda x: library.softmax(x),
            "layer-norm": lambda x, gain, bias: library.layer_norm(x, gain, bias),
            "standardize": lambda x: models.standardize_columns(library, x),
            "stencil": lambda grid: models.apply_stencil(library, grid),
            "nearest": lambda points, queries: models.find_nearest_neighbors(library, points, queries),
            "encoder": lambda weights, token_ids, mask: models.encode(library, weights, token_ids, mask),
            "attention": lambda query, key, value: library.attention(query, key, value),
            "matmul": lambda a, b: a @ b,
        }[name])

    def generate_arguments(self, name, dtype, shape, seed):
        if name == "encoder":
            return generate_encoder_arguments(self.library.to_device, dtype, shape, seed)
        shapes = {
            "expression": [shape] * 3,
            "layer-norm": [shape, shape[1:], shape[1:]],
            "nearest": [shape[:2], shape[:0:-1]],
            "attention": [shape] * 3,
            "matmul": [shape] * 2,
        }.get(name, [shape])
        return [self.library.to_device(generate_input(shape, dtype, seed + i)) for i, shape in enumerate(shapes)]

    def prepare_workload(self, seed, name, type_name, sizes):
        arguments = self.generate_arguments(name, TYPES[type_name], tuple(map(int, sizes.split("x"))), seed)
        function, result = self.compile_workload(name), None

        def run(repeat_count):
            nonlocal result
            for _ in range(repeat_count):
                result = None
                result = function(*arguments)
            self.library.wait_for(result)

        def check():
            values = result[0] if isinstance(result, tuple) else result
            return {"values": sample_elements(self.library.to_host(values), seed)}

        # The first run compiles. A compiler that hangs ends this process, and so fails only this row.
        faulthandler.dump_traceback_later(COMPILE_TIMEOUT_SECONDS, exit=True)
        try:
            run(1)
        finally:
            faulthandler.cancel_dump_traceback_later()
        return run, check


def main(class_name, device_type, name, driver):
    library_class = getattr(libraries, class_name)
    package = "" if library_class is libraries.NumPy else f"{library_class.package} {version(library_class.package)}, "
    serve_requests(Workloads(library_class, device_type == "cpu"), lambda: None, name, driver, package)


main(*sys.argv[1:])

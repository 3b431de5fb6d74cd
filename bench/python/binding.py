"""The jobs in the fastest form that PyOpenCL's public API allows. Each returns (run, check)."""

import struct
import sys
import threading
from itertools import chain
from math import isqrt

import numpy as np
import pyopencl as cl

import statements
from worker import open_queue, create_value_job, serve_requests

READ_AND_WRITE = cl.map_flags.READ | cl.map_flags.WRITE


def generate_floats(length):
    return np.random.default_rng().random(length, np.float32) + 1


def generate_ints(length):
    return np.random.default_rng().integers(-(2**31), 2**31, length, np.int32)


def pack_values(values, code="f"):
    """Packs a list several times as fast as np.array(), np.fromiter() or struct.pack()."""
    return struct.Struct(f"{len(values)}{code}").pack(*values)


def create_conversion_job(convert, expected):
    return create_value_job(convert, lambda result: bytes(result) == expected.tobytes())


class Jobs:
    def __init__(self, queue, program):
        self.queue = queue
        self.context = queue.context
        self.program = program

    def _create_buffer(self, values):
        return cl.Buffer(self.context, cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR, hostbuf=values)

    def _has_contents(self, buffer, expected, **region):
        result = np.zeros_like(expected)
        cl.enqueue_copy(self.queue, result, buffer, **region)
        return np.array_equal(result, expected)

    def _create_kernel(self):
        kernel = cl.Kernel(self.program, "scale")
        kernel.set_scalar_arg_dtypes([None, None, np.float32, np.uint32])
        return kernel

    def _create_scale_inputs(self, length):
        values = generate_floats(length)
        return values, self._create_kernel(), self._create_buffer(np.zeros_like(values)), self._create_buffer(values)

    def prepare_statement(self, length, type_name, check, _php, code):
        kernel = self._create_kernel()
        return statements.prepare_statement(self.queue, self.context, kernel, length, type_name, check, code)

    def prepare_set_arg(self, length):
        values, kernel, y, x = self._create_scale_inputs(length)
        factor = np.float32(2.5)

        def run(repeat_count):
            for _ in range(repeat_count):
                kernel.set_arg(2, factor)

        def check():
            for index, value in (0, y), (1, x), (3, np.uint32(length)):
                kernel.set_arg(index, value)
            cl.enqueue_nd_range_kernel(self.queue, kernel, (length,), None)
            return self._has_contents(y, values * factor)

        return run, check

    def prepare_launch(self, length):
        values, kernel, y, x = self._create_scale_inputs(length)
        queue, size, last_factor = self.queue, (length,), None

        def run(repeat_count):
            nonlocal last_factor
            for i in range(repeat_count):
                kernel(queue, size, None, y, x, i + 0.5, length)
            last_factor = repeat_count - 0.5

        return run, lambda: self._has_contents(y, values * last_factor)

    # PyOpenCL creates an event for every launch
    prepare_launch_event = prepare_launch

    def prepare_callback(self, length):
        values, kernel, y, x = self._create_scale_inputs(length)
        queue, size, last_factor = self.queue, (length,), None
        called = threading.Semaphore(0)

        def run(repeat_count):
            nonlocal last_factor
            for i in range(repeat_count):
                event = kernel(queue, size, None, y, x, i + 0.5, length)
                event.set_callback(cl.command_execution_status.COMPLETE, lambda status: called.release())
            queue.finish()
            for _ in range(repeat_count):
                called.acquire()
            last_factor = repeat_count - 0.5

        return run, lambda: self._has_contents(y, values * last_factor)

    def prepare_round_trip(self, length):
        values, kernel, y, x = self._create_scale_inputs(length)
        queue, size, items, host = self.queue, (length,), values.tolist(), np.zeros_like(values)

        def compute():
            cl.enqueue_copy(queue, x, pack_values(items))
            kernel(queue, size, None, y, x, 2.5, length)
            cl.enqueue_copy(queue, host, y)
            return host.tolist()

        return create_value_job(compute, lambda result: result == (values * 2.5).tolist())

    def prepare_array_up(self, length):
        values = generate_floats(length)
        items, buffer = values.tolist(), self._create_buffer(np.zeros_like(values))
        return create_value_job(
            lambda: cl.enqueue_copy(self.queue, buffer, pack_values(items)),
            lambda _: self._has_contents(buffer, values),
        )

    def prepare_array_down(self, length):
        values = generate_floats(length)
        host, buffer = np.zeros_like(values), self._create_buffer(values)

        def compute():
            cl.enqueue_copy(self.queue, host, buffer)
            return host.tolist()

        return create_value_job(compute, lambda result: result == values.tolist())

    def _allocate_pinned(self, length):
        buffer = cl.Buffer(self.context, cl.mem_flags.READ_WRITE | cl.mem_flags.ALLOC_HOST_PTR, 4 * length)
        host, _ = cl.enqueue_map_buffer(self.queue, buffer, READ_AND_WRITE, 0, (length,), np.float32)
        host[:] = 0
        return host

    def _create_write_job(self, host, create, **region):
        memory = create(host)
        host[:] = generate_floats(len(host))
        return create_value_job(
            lambda: cl.enqueue_copy(self.queue, memory, host, **region),
            lambda _: self._has_contents(memory, host, **region),
        )

    def _create_read_job(self, host, create, **region):
        values = generate_floats(len(host))
        memory = create(values)
        return create_value_job(
            lambda: cl.enqueue_copy(self.queue, host, memory, **region), lambda _: np.array_equal(host, values)
        )

    def prepare_write(self, length):
        return self._create_write_job(np.zeros(length, np.float32), self._create_buffer)

    def prepare_write_pinned(self, length):
        return self._create_write_job(self._allocate_pinned(length), self._create_buffer)

    def prepare_read(self, length):
        return self._create_read_job(np.zeros(length, np.float32), self._create_buffer)

    def prepare_read_pinned(self, length):
        return self._create_read_job(self._allocate_pinned(length), self._create_buffer)

    def _create_image(self, pixels):
        flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
        rgba = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.UNORM_INT8)
        return cl.create_image(self.context, flags, rgba, (isqrt(len(pixels)),) * 2, hostbuf=pixels)

    def prepare_image_write(self, length):
        host = np.zeros(length, np.float32)
        return self._create_write_job(host, self._create_image, origin=(0, 0), region=(isqrt(length),) * 2)

    def prepare_image_read(self, length):
        host = np.zeros(length, np.float32)
        return self._create_read_job(host, self._create_image, origin=(0, 0), region=(isqrt(length),) * 2)

    def prepare_create(self, length):
        values = generate_floats(length)

        def compute():
            buffer = cl.Buffer(self.context, cl.mem_flags.READ_WRITE, values.nbytes)
            cl.enqueue_copy(self.queue, buffer, values)
            return buffer

        return create_value_job(compute, lambda buffer: self._has_contents(buffer, values))

    def prepare_map(self, length):
        values = generate_floats(length)
        buffer = self._create_buffer(values)
        values[0] = values[1]

        def compute():
            mapped, _ = cl.enqueue_map_buffer(self.queue, buffer, READ_AND_WRITE, 0, (length,), np.float32)
            mapped[0] = mapped[1]
            mapped.base.release(self.queue)

        return create_value_job(compute, lambda _: self._has_contents(buffer, values))

    def prepare_from_ints(self, length):
        values = generate_ints(length)
        items = values.tolist()
        return create_conversion_job(lambda: pack_values(items, "i"), values)

    def prepare_from_strings(self, length):
        values = generate_floats(length)
        items = [f"{value:.8f}" for value in values.tolist()]
        return create_conversion_job(lambda: np.fromiter(map(float, items), np.float32, length), values)

    def prepare_from_gaps(self, length):
        values = generate_floats(length)
        items = {i + i // 2: value for i, value in enumerate(values.tolist())}
        return create_conversion_job(lambda: pack_values(items.values()), values)

    def prepare_from_rows(self, length):
        values = generate_floats(length)
        rows = values.reshape(-1, 4).tolist()
        return create_conversion_job(lambda: np.fromiter(chain.from_iterable(rows), np.float32, length), values)

    def prepare_to_ints(self, length):
        values = generate_ints(length)
        return create_value_job(values.tolist, lambda result: np.array_equal(result, values))


def main(source, name, driver):
    context, queue = open_queue(name, driver)
    jobs = Jobs(queue, cl.Program(context, source).build(cache_dir=False))
    serve_requests(jobs, queue.finish, name, driver, f"PyOpenCL {cl.VERSION_TEXT}, ")


main(*sys.argv[1:])

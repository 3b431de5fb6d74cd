import sys
import time
from math import ceil

import numpy as np
import pyopencl as cl

from common import allocate_buffer, build_program, context, read_example_source
from png_codec import write_png

CENTER, SPAN, MAX_STEPS = (-0.7453, 0.1127), 0.012, 600

path, width = sys.argv[1], int(sys.argv[2])
height, scale = ceil(width * 2 / 3), SPAN / width
corner = CENTER[0] - scale * width / 2, CENTER[1] + scale * height / 2

queue = cl.CommandQueue(context)
print("Device:   ", queue.device.name)
kernel = build_program(read_example_source("mandelbrot")).mandelbrot
shades = np.empty((height, width), np.uint8)
buffer = allocate_buffer(shades.nbytes)
kernel.set_args(buffer, np.float32(corner), np.float32(scale), np.int32(MAX_STEPS))
cl.enqueue_nd_range_kernel(queue, kernel, (width, height), None).wait()

start = time.perf_counter()
cl.enqueue_nd_range_kernel(queue, kernel, (width, height), None)
cl.enqueue_copy(queue, shades, buffer)
print(f"OpenCL:    {(time.perf_counter() - start) * 1e3:.1f} ms, once compiled")

points = corner[0] + scale * np.arange(width) + 1j * (corner[1] - scale * np.arange(height))[:, None]
z, steps = np.zeros_like(points), np.zeros(points.shape)
for _ in range(MAX_STEPS):
    is_bounded = abs(z) < 16
    z[is_bounded] = z[is_bounded] ** 2 + points[is_bounded]
    steps += is_bounded
smooth = steps + 4 - np.log2(np.log2(np.maximum(abs(z), 16) ** 2))
expected = np.where(steps == MAX_STEPS, 0, 1 + 254 * np.sqrt(smooth / (MAX_STEPS + 1))).astype(int)
print(f"Agreement: {100 * (abs(expected - shades) <= 1).mean():.1f}% of the pixels are within one shade in 256")

write_png(path, shades)
print(f"Picture:   {path}, {width} x {height}")

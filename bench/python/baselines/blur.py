import sys
from math import ceil

import numpy as np
import pyopencl as cl

from common import build_program, context, read_example_source
from png_codec import read_png, write_png

source, target, sigma = sys.argv[1], sys.argv[2], float(sys.argv[3])
queue = cl.CommandQueue(context)
blur = build_program(read_example_source("blur")).blur

pixels = np.ascontiguousarray(read_png(source))
size = pixels.shape[1::-1]
rgba = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.UNORM_INT8)
image = cl.create_image(context, cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR, rgba, size, hostbuf=pixels)
scratch = cl.create_image(context, cl.mem_flags.READ_WRITE, rgba, size)

for images, direction in ((image, scratch), [1, 0]), ((scratch, image), [0, 1]):
    blur(queue, size, None, *images, np.int32(direction), np.float32(sigma), np.int32(ceil(3 * sigma)))
cl.enqueue_copy(queue, pixels, image, origin=(0, 0), region=size)

write_png(target, pixels)
print(f"Wrote {target}, {size[0]} x {size[1]}")

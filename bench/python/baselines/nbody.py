import sys

import numpy as np
import pyopencl as cl

from common import allocate_buffer, build_program, context, read_example_source, upload_buffer

STEPS, TIME_STEP, SOFTENING = 10, 0.01, 0.01
BODY = np.dtype({"names": ["position", "velocity", "mass"], "formats": ["4f4", "4f4", "f4"], "itemsize": 48})

count = int(sys.argv[1])
queue = cl.CommandQueue(context, properties=cl.command_queue_properties.PROFILING_ENABLE)
advance = build_program(read_example_source("nbody")).advance

# The same sequence as PHP's Mt19937
x, y, z, weight = np.random.RandomState(1).randint(0, 2**32, (count, 4), np.uint32).T % 2001 / 1000 - 1
bodies = np.zeros(count, BODY)
bodies["position"][:, :3] = np.column_stack([x, y, z])
bodies["velocity"][:, :2] = np.column_stack([-y / 2, x / 2])
bodies["mass"] = (1 + weight / 2) / count
current, updated = upload_buffer(bodies), allocate_buffer(bodies.nbytes)

group = min(128, advance.get_work_group_info(cl.kernel_work_group_info.WORK_GROUP_SIZE, queue.device))
shared = cl.LocalMemory(16 * group), np.uint32(count), np.float32(TIME_STEP), np.float32(SOFTENING)
launches = []
for _ in range(STEPS):
    launches.append(advance(queue, (count + -count % group,), (group,), current, updated, *shared))
    current, updated = updated, current
cl.enqueue_copy(queue, bodies, current)

nanoseconds = sum(launch.profile.end - launch.profile.start for launch in launches)
print(f"{count} bodies, {STEPS} steps, {nanoseconds / STEPS / 1e6:.3f} ms a step on the device")
print(f"{count**2 * STEPS / nanoseconds * 1e3:.1f} million interactions a second")
print("The first body is now at ({:.4f}, {:.4f}, {:.4f})".format(*bodies[0]["position"]))

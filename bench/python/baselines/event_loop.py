import sys
from queue import SimpleQueue

import numpy as np
import pyopencl as cl

from common import build_program, context, read_example_source, upload_buffer

limits = [int(argument) for argument in sys.argv[1:]]
queue = cl.CommandQueue(context)
count_primes = build_program(read_example_source("event_loop")).count_primes
print("The program is built")

results, reads = SimpleQueue(), []
for limit in limits:
    count = np.zeros(1, np.uint32)
    buffer = upload_buffer(count)
    count_primes(queue, (limit,), None, buffer)
    reads.append(cl.enqueue_copy(queue, count, buffer, is_blocking=False))
    reads[-1].set_callback(cl.command_execution_status.COMPLETE, lambda _, result=(count, limit): results.put(result))
queue.flush()

for _ in limits:
    count, limit = results.get()
    print(f"There are {count[0]} primes below {limit}")

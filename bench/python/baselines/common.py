"""Shared by the baselines. Each has the arguments and output of its example, and runs on PYOPENCL_CTX."""

import os

import pyopencl as cl

# A global reference, because on Intel's runtime a queue does not keep its context's handle valid
context = cl.create_some_context(interactive=False)


def read_example_source(name):
    """Returns the kernel source embedded in examples/`name`.php."""
    with open(os.path.join(os.path.dirname(__file__), "../../../examples", f"{name}.php")) as file:
        return file.read().split("<<<'CL'")[1].split("CL;")[0]


def build_program(source):
    return cl.Program(context, source).build()


def upload_buffer(values):
    return cl.Buffer(context, cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR, hostbuf=values)


def allocate_buffer(size):
    return cl.Buffer(context, cl.mem_flags.READ_WRITE, size)

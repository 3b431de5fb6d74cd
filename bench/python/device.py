"""Prints the PYOPENCL_CTX value for a device name and driver version, followed by the library versions."""

import platform
import sys

import numpy as np
import pyopencl as cl

# The first import may compile bytecode, which must not count in a baseline's time
import pyopencl.clrandom
import pyopencl.reduction

for i, candidate in enumerate(cl.get_platforms()):
    for j, device in enumerate(candidate.get_devices()):
        if [device.name, device.driver_version] == sys.argv[1:]:
            print(f"{i}:{j}\tPyOpenCL {cl.VERSION_TEXT}, NumPy {np.__version__}, Python {platform.python_version()}")
            sys.exit()
sys.exit(f"PyOpenCL: no device named {sys.argv[1]} with driver {sys.argv[2]}")

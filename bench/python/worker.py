"""The request loop shared by the Python workers. bench/README.md has the protocol."""

import json
import platform
import sys
import time
from contextlib import redirect_stdout
from urllib.parse import unquote

import numpy as np

MAX_ERROR_LENGTH = 1000


def open_queue(name, driver):
    """Returns the context and a queue. The caller must keep the context, since a queue of Intel's runtime does not."""
    import pyopencl as cl  # The workloads' peers run without it

    for candidate in cl.get_platforms():
        for device in candidate.get_devices():
            if (device.name, device.driver_version) == (name, driver):
                context = cl.Context([device])
                return context, cl.CommandQueue(context)
    sys.exit(f"PyOpenCL: no device named {name} with driver {driver}")


def create_value_job(compute, is_correct):
    """Returns a job whose every repeat calls `compute`. The time includes freeing the previous result."""
    result = None

    def run(repeat_count):
        nonlocal result
        for _ in range(repeat_count):
            result = None
            result = compute()

    return run, lambda: is_correct(result)


def serve_requests(jobs, finish, name, driver, library):
    versions = f"{library}NumPy {np.__version__}, Python {platform.python_version()}"
    print(name, driver, "other", versions, sep="\t", flush=True)

    runs, checks = {}, {}

    def handle_request(command, job, count):
        if command == "prepare":
            name, *arguments = map(unquote, job.split(":"))
            prepare = getattr(jobs, "prepare_" + name.removeprefix("device-").replace("-", "_"), None)
            prepared = prepare and prepare(int(count), *arguments)
            finish()
            if prepared:
                runs[job], checks[job] = prepared
            return "ok" if prepared else "absent"
        if command == "run":
            start = time.perf_counter_ns()
            runs[job](int(count))
            finish()
            return time.perf_counter_ns() - start
        result = checks.pop(job)()
        del runs[job]
        return json.dumps(result) if isinstance(result, dict) else "ok" if result else "incorrect result"

    for request in sys.stdin:
        try:
            # A library's output must not be read as a reply
            with redirect_stdout(sys.stderr):
                reply = handle_request(*request.split())
        except Exception as error:
            reply = " ".join(f"{type(error).__name__}: {error}".split())[:MAX_ERROR_LENGTH]
        print(reply, flush=True)

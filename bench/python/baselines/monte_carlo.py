import sys
from math import erf, exp, log, sqrt

import numpy as np
import pyopencl as cl
from pyopencl.clrandom import PhiloxGenerator
from pyopencl.reduction import ReductionKernel

from common import context

SPOT, STRIKE, RATE, VOLATILITY, YEARS = 100.0, 105.0, 0.03, 0.2, 1.0

paths = int(sys.argv[1])
drift, spread, discount = (RATE - VOLATILITY**2 / 2) * YEARS, VOLATILITY * sqrt(YEARS), exp(-RATE * YEARS)
queue = cl.CommandQueue(context)
samples = PhiloxGenerator(context, seed=1).normal(queue, paths, np.float32)

# One kernel for both moments, since each kernel costs a build
payoff = f"fmax({SPOT}f * exp({spread}f * samples[i] + {drift}f) - {STRIKE}f, 0.0f) * {discount}f"
moment = ReductionKernel(
    context, np.float32, "0", "a + b", f"pown({payoff} - center, power)", "float *samples, float center, int power"
)
price = float(moment(samples, 0, 1).get()) / paths
error = sqrt(float(moment(samples, price, 2).get()) / paths / (paths - 1))
print(f"Simulated on {paths} paths: {price:.4f}, with a standard error of {error:.4f}")

distance = (log(SPOT / STRIKE) + RATE * YEARS) / spread + spread / 2
probabilities = [0.5 + erf(x / sqrt(2)) / 2 for x in (distance, distance - spread)]
print(f"Black and Scholes's formula: {SPOT * probabilities[0] - STRIKE * discount * probabilities[1]:.4f}")

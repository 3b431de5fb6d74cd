"""The NumPy equivalent of examples/heat.php."""

import sys

import numpy as np

from png_codec import write_png

path, size, steps = sys.argv[1:] + ["heat.png", 256, 4000][len(sys.argv) - 1:]

x = np.linspace(0, 1, int(size), dtype=np.float32)
y = x[:, None]
heaters = (np.hypot(x - 0.3, y - 0.35) < 0.1) | ((abs(x - 0.7) < 0.03) & (abs(y - 0.6) < 0.25))
u = heaters.astype(np.float32)

for step in range(int(steps)):
    neighbors = u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:]
    u[1:-1, 1:-1] += 0.2 * (neighbors - 4 * u[1:-1, 1:-1])
    u[heaters] = 1

colors = (3 * u[..., None] - np.float32([0, 1, 2, -1])).clip(0, 1)
write_png(path, (255 * colors).astype(np.uint8))
print(f"Mean temperature: {u.mean():.4f}\nPicture: {path}")

"""PyOpenCL's arrays have no matmul and no reduction along an axis, so this baseline has its own kernels."""

import sys

import numpy as np
import pyopencl as cl

from common import allocate_buffer, build_program, context, upload_buffer

DIMENSIONS, CLUSTERS, STEPS = 32, 16, 20
SOURCE = """
kernel void assign_labels(
    global int *labels, global const float *points, global const float *centers, int width, int clusters)
{
    int point = get_global_id(0);
    float min_distance = INFINITY;
    for (int center = 0; center < clusters; center++) {
        float distance = 0;
        for (int i = 0; i < width; i++) {
            float difference = points[point * width + i] - centers[center * width + i];
            distance += difference * difference;
        }
        if (distance < min_distance) {
            min_distance = distance;
            labels[point] = center;
        }
    }
}

kernel void update_centers(global float *centers, global const float *points, global const int *labels, int count)
{
    int axis = get_global_id(0), width = get_global_size(0), center = get_global_id(1), member_count = 0;
    float sum = 0;
    for (int point = 0; point < count; point++) {
        if (labels[point] == center) {
            sum += points[point * width + axis];
            member_count++;
        }
    }
    if (member_count > 0) {
        centers[center * width + axis] = sum / member_count;
    }
}
"""

count = int(sys.argv[1])
queue = cl.CommandQueue(context)
program = build_program(SOURCE)
assign_labels, update_centers = program.assign_labels, program.update_centers

random = np.random.default_rng(1)
true_centers = 3 * random.standard_normal((CLUSTERS, DIMENSIONS), np.float32)
points = true_centers[random.integers(CLUSTERS, size=count)]
points += random.standard_normal((count, DIMENSIONS), np.float32)
centers, labels = points[:CLUSTERS].copy(), np.empty(count, np.int32)
device_points, device_centers = upload_buffer(points), upload_buffer(centers)
device_labels = allocate_buffer(labels.nbytes)

for step in range(STEPS + 1):
    sizes = np.int32([DIMENSIONS, CLUSTERS])
    assign_labels(queue, (count,), None, device_labels, device_points, device_centers, *sizes)
    if step < STEPS:
        global_size = DIMENSIONS, CLUSTERS
        update_centers(queue, global_size, None, device_centers, device_points, device_labels, np.int32(count))
cl.enqueue_copy(queue, labels, device_labels)
cl.enqueue_copy(queue, centers, device_centers)

print("Points in each cluster:", np.bincount(labels, minlength=CLUSTERS).tolist())
print(f"Mean distance to the centre: {np.linalg.norm(points - centers[labels], axis=1).mean():.3f}")

"""PyOpenCL's arrays have no matmul and no reduction along an axis, so this baseline has its own kernels."""

import sys
from math import sqrt

import numpy as np
import pyopencl as cl

from common import allocate_buffer, build_program, context, upload_buffer

INPUTS, HIDDEN, CLASSES = 32, 128, 10
SOURCE = """
#define COLUMN get_global_id(0)
#define COLUMNS get_global_size(0)
#define ROW get_global_id(1)
#define OUTPUT_INDEX (ROW * COLUMNS + COLUMN)

float dot_strided(global const float *a, int a_stride, global const float *b, int b_stride, int length)
{
    float sum = 0;
    for (int i = 0; i < length; i++) {
        sum += a[i * a_stride] * b[i * b_stride];
    }
    return sum;
}

/* A layer's last row contains its biases. */
kernel void forward(
    global float *outputs, global const float *inputs, global const float *layer, int width, float lower_bound)
{
    float sum = dot_strided(inputs + ROW * width, 1, layer + COLUMN, COLUMNS, width);
    outputs[OUTPUT_INDEX] = fmax(sum + layer[width * COLUMNS + COLUMN], lower_bound);
}

kernel void compute_softmax_errors(global float *scores, global float *losses, global const int *classes, int width)
{
    int point = get_global_id(0);
    global float *row = scores + point * width;
    float max_score = -INFINITY, sum = 0;
    for (int i = 0; i < width; i++) {
        max_score = fmax(max_score, row[i]);
    }
    for (int i = 0; i < width; i++) {
        sum += row[i] = exp(row[i] - max_score);
    }
    losses[point] = -log(row[classes[point]] / sum);
    for (int i = 0; i < width; i++) {
        row[i] = row[i] / sum - (i == classes[point]);
    }
}

kernel void backward(
    global float *errors, global const float *outputs, global const float *next_errors, global const float *layer,
    int width)
{
    errors[OUTPUT_INDEX] = outputs[OUTPUT_INDEX] > 0
        ? dot_strided(next_errors + ROW * width, 1, layer + COLUMN * width, 1, width) : 0;
}

kernel void update_weights(global float *layer, global const float *inputs, global const float *errors, int count)
{
    int width = get_global_size(1) - 1;
    float sum = 0;
    for (int point = 0; point < count; point++) {
        sum += (ROW < width ? inputs[point * width + ROW] : 1) * errors[point * COLUMNS + COLUMN];
    }
    layer[OUTPUT_INDEX] -= sum / count;
}
"""


def generate_normal(*shape):
    return random.standard_normal(shape, np.float32)


def create_layer(inputs, outputs, variance):
    return upload_buffer(np.insert(generate_normal(inputs, outputs) * sqrt(variance / inputs), inputs, 0, axis=0))


count, steps = map(int, sys.argv[1:])
queue = cl.CommandQueue(context)
program = build_program(SOURCE)
forward, backward = program.forward, program.backward
compute_softmax_errors, update_weights = program.compute_softmax_errors, program.update_weights

random = np.random.default_rng(1)
host_points, host_losses = generate_normal(count, INPUTS), np.empty(count, np.float32)
points = upload_buffer(host_points)
classes = upload_buffer(abs(host_points @ generate_normal(INPUTS, CLASSES)).argmax(1).astype(np.int32))
layer1, layer2 = create_layer(INPUTS, HIDDEN, 2), create_layer(HIDDEN, CLASSES, 1)
hidden, errors1, errors2, losses = (allocate_buffer(4 * count * width) for width in (HIDDEN, HIDDEN, CLASSES, 1))

report = []
for step in range(steps):
    forward(queue, (HIDDEN, count), None, hidden, points, layer1, np.int32(INPUTS), np.float32(0))
    forward(queue, (CLASSES, count), None, errors2, hidden, layer2, np.int32(HIDDEN), np.float32(-np.inf))
    compute_softmax_errors(queue, (count,), None, errors2, losses, classes, np.int32(CLASSES))
    backward(queue, (HIDDEN, count), None, errors1, hidden, errors2, layer2, np.int32(CLASSES))
    update_weights(queue, (HIDDEN, INPUTS + 1), None, layer1, points, errors1, np.int32(count))
    update_weights(queue, (CLASSES, HIDDEN + 1), None, layer2, hidden, errors2, np.int32(count))
    if step % 10 == 0 or step == steps - 1:
        cl.enqueue_copy(queue, host_losses, losses)
        report.append(f"Step {step:3}: loss {host_losses.mean():.3f}")
print(*report, sep="\n")

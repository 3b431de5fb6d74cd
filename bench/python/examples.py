"""Baselines for examples/kmeans.php and examples/network.php, for NumPy or CuPy as `xp`."""

from math import sqrt

INPUTS, CLASSES = 32, 10


def generate_normal(xp, *shape):
    return xp.random.default_rng().standard_normal(shape, dtype=xp.float32)


def generate_clusters(xp, count, dimensions, clusters):
    centers = 3 * generate_normal(xp, clusters, dimensions)
    return centers[xp.random.randint(0, clusters, count)] + generate_normal(xp, count, dimensions)


def find_nearest_centers(points, centers):
    return ((centers**2).sum(1) - 2 * (points @ centers.T)).argmin(1)


def run_kmeans(xp, points, clusters, steps):
    centers = points[:clusters]
    for _ in range(steps):
        # A matmul with one-hot rows is several times as fast as add.at(), or a bincount() for each column
        one_hot = (find_nearest_centers(points, centers)[:, None] == xp.arange(clusters)).astype(xp.float32)
        sizes = one_hot.sum(0)[:, None]
        centers = xp.where(sizes > 0, one_hot.T @ points / xp.maximum(sizes, 1), centers)
    return centers, find_nearest_centers(points, centers)


def generate_labeled_points(xp, count):
    points = generate_normal(xp, count, INPUTS)
    classes = abs(points @ generate_normal(xp, INPUTS, CLASSES)).argmax(1)
    return points, (classes[:, None] == xp.arange(CLASSES)).astype(xp.float32)


def train_network(xp, points, labels, width, steps):
    weights1, biases1 = generate_normal(xp, INPUTS, width) * sqrt(2 / INPUTS), xp.zeros(width, xp.float32)
    weights2, biases2 = generate_normal(xp, width, CLASSES) * sqrt(1 / width), xp.zeros(CLASSES, xp.float32)
    rate = 1 / len(points)
    losses = []
    for step in range(steps):
        hidden = xp.maximum(points @ weights1 + biases1, 0)
        scores = hidden @ weights2 + biases2
        exponentials = xp.exp(scores - scores.max(1, keepdims=True))
        probabilities = exponentials / exponentials.sum(1, keepdims=True)
        errors2 = probabilities - labels
        errors1 = (errors2 @ weights2.T) * (hidden > 0)
        weights1 -= points.T @ errors1 * rate
        biases1 -= errors1.sum(0) * rate
        weights2 -= hidden.T @ errors2 * rate
        biases2 -= errors2.sum(0) * rate
        if step % 10 == 0 or step == steps - 1:
            losses.append(-float(xp.log((probabilities * labels).sum(1)).mean()))
    return losses

"""The peers' versions of extension/models/. The first argument of each function is a class of libraries.py."""

HEAD_COUNT = 12


def evaluate_expression(library, a, b, c):
    return library.sqrt(a * a + b * b) * 0.5 + c


def standardize_columns(library, x):
    return (x - x.mean(0)) / library.std(x, axis=0, correction=0)


def apply_stencil(library, grid):
    for _ in range(10):
        grid = (grid[1:-1, 1:-1] + grid[:-2, 1:-1] + grid[2:, 1:-1] + grid[1:-1, :-2] + grid[1:-1, 2:]) * 0.2
    return grid


def find_nearest_neighbors(library, points, queries):
    scores = (points * points).sum(1) - 2 * (queries @ points.T)
    nearest, indices = library.select_smallest(scores, 10)
    return nearest + (queries * queries).sum(1)[:, None], indices


def encode(library, weights, token_ids, mask):
    batch_size, token_count = token_ids.shape
    score_mask = (mask[:, None, None, :] - 1) * 1e4
    linear, layer_norm = library.linear, library.layer_norm

    def split_heads(x):
        return x.reshape(batch_size, token_count, HEAD_COUNT, -1).swapaxes(1, 2)

    x = layer_norm(weights["tokens"][token_ids] + weights["positions"][:token_count], *weights["norm"])
    for layer in weights["layers"]:
        query = split_heads(linear(x, *layer["query"]))
        key = split_heads(linear(x, *layer["key"]))
        value = split_heads(linear(x, *layer["value"]))
        context = library.attention(query, key, value, score_mask).swapaxes(1, 2).reshape(x.shape)
        x = layer_norm(x + linear(context, *layer["output"]), *layer["attention_norm"])
        hidden = library.gelu(linear(x, *layer["up"]))
        x = layer_norm(x + linear(hidden, *layer["down"]), *layer["output_norm"])
    return (x * mask[:, :, None]).sum(1) / mask[:, :, None].sum(1)

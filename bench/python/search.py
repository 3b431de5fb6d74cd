"""The peers of bench/search.php, on the files that the extension's jobs have generated."""

import json
import os
import sys
from importlib.metadata import version
from pathlib import Path

import numpy as np
from worker import create_value_job, serve_requests

DIRECTORY = Path(os.environ["SEARCH_BENCH_DIRECTORY"])


def load_vectors(item_count):
    return np.load(DIRECTORY / f"items-{item_count}.npy"), np.load(DIRECTORY / "queries.npy")


def create_search_job(search):
    return create_value_job(search, lambda ids: {"values": ids.ravel().tolist()})


class NumPyJobs:
    def find_top_ten(self, scores):
        ids = np.argpartition(scores, -10)[:, -10:]
        return np.take_along_axis(ids, np.argsort(-np.take_along_axis(scores, ids, 1)), 1)

    def prepare_search(self, item_count, _query_count):
        items, queries = load_vectors(item_count)
        return create_search_job(lambda: self.find_top_ten(queries @ items.T))

    def prepare_filter(self, item_count, percentage):
        items, queries = load_vectors(item_count)
        percentiles = np.arange(item_count) % 100

        def search():
            ids = np.flatnonzero(percentiles < int(percentage))
            scores = queries @ items[ids].T if len(ids) < item_count / 10 else (queries @ items.T)[:, ids]
            return ids[self.find_top_ten(scores)]

        return create_search_job(search)


class PyTorchJobs:
    def __init__(self, device):
        self.device = device
        torch.set_grad_enabled(False)

    def prepare_search(self, item_count, _query_count):
        items, queries = (torch.from_numpy(array).to(self.device) for array in load_vectors(item_count))
        return create_search_job(lambda: (queries @ items.T).topk(10).indices.cpu())

    def prepare_encode(self, text_count):
        """Batches by length, as sentence-transformers does. On a CPU, small batches pad least."""
        from transformers import BertModel, BertTokenizer

        tokenizer = BertTokenizer.from_pretrained(DIRECTORY / "model")
        model = BertModel.from_pretrained(DIRECTORY / "model", add_pooling_layer=False).to(self.device)
        texts = json.loads((DIRECTORY / "texts.json").read_text())
        batch_size = 8 if self.device == "cpu" else 128

        def encode():
            order = np.argsort([-len(text) for text in texts])
            batches = []
            for offset in range(0, text_count, batch_size):
                batch = [texts[index] for index in order[offset : offset + batch_size]]
                inputs = tokenizer(batch, padding=True, return_tensors="pt").to(self.device)
                sums = (model(**inputs).last_hidden_state * inputs["attention_mask"][..., None]).sum(1)
                batches.append(torch.nn.functional.normalize(sums))
            return torch.cat(batches).cpu()[np.argsort(order)]

        return create_value_job(encode, lambda embeddings: {"values": embeddings[0].tolist()})


library, device = sys.argv[1:]
if library == "NumPy":
    serve_requests(NumPyJobs(), lambda: None, device, "", "")
else:
    import torch

    versions = f"transformers {version('transformers')}, PyTorch {torch.__version__}, "
    serve_requests(PyTorchJobs(device), lambda: None, device, "", versions)

"""Writes small generated models, and what Hugging Face's libraries compute with them, to the directory given."""

import json
import random
import shutil
import sys
from pathlib import Path

import torch
from tokenizers.normalizers import BertNormalizer
from tokenizers.pre_tokenizers import BertPreTokenizer
from transformers import AutoModel, AutoTokenizer, BertConfig, BertForMaskedLM, BertTokenizer

MAX_LENGTH = 128
POOLINGS = {
    "cls_token": lambda states: states[0],
    "mean_tokens": lambda states: states.mean(0),
    "max_tokens": lambda states: states.amax(0),
    "mean_sqrt_len_tokens": lambda states: states.sum(0) / len(states) ** 0.5,
}
WORDS = "the quick brown fox search vector index cafe café Café naive über hello Hello world un aff able 2024".split()
CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCHW0123456789.,!?'-$[]#éüßıσςοδαпривет中文日本のか\u3099\u1112\u1161\u11ab😀—"
VOCABULARY = list(
    dict.fromkeys(
        ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
        + [prefix + piece for prefix in ("", "##") for piece in [*WORDS, *CHARACTERS]]
    )
)
TEXTS = [
    "",
    " \t\r\n",
    "Hello, world!",
    "The quick brown fox's unaffable search-index costs $2024.",
    "Café cafe\u0301 naïve ÜBER Straße İstanbul ΟΔΟΣ Привет",
    "中文and日本のが 한",
    "😀 hello😀 👩‍👩‍👧 ❤️ 🇩🇪",
    "\ufeffhel\x00lo\x07 wor\u200bld\ufffd a\x85b\x0bc\xa0d\u2028e\u3000f \ue000",
    "the [MASK] fox[SEP]hello [mask] [[CLS]]",
    "New York new  york newer <tag> <TAG>",
    "a" * 100 + " " + "a" * 101 + " " + "é" * 100,
    "hello world " * 2000,
    "中" * 3000,
    "\u200b " * 1500 + "hello",
]


def write_json(path, value):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(value))


def generate_texts(count):
    generator = random.Random(1)
    pieces = [*WORDS, *CHARACTERS, "[SEP]", "\u0301", "\u00ad", "Σ", "\n", "\u2e43", "\u1dfb", *" " * 40]
    return ["".join(generator.choices(pieces, k=generator.randrange(60))) for _ in range(count)]


def save_model(directory, pooling, normalize, lowercase=True, added_tokens=False, dtype=torch.float32, prompt=""):
    tokenizer = BertTokenizer(vocab={token: index for index, token in enumerate(VOCABULARY)}, do_lower_case=lowercase)
    if added_tokens:
        tokenizer.add_tokens(["New York", "new"])
        tokenizer.add_tokens(["<TAG>"], special_tokens=True)
    config = BertConfig(
        vocab_size=len(tokenizer),
        hidden_size=48,
        num_hidden_layers=2,
        num_attention_heads=3,
        intermediate_size=80,
        max_position_embeddings=160,
    )
    torch.manual_seed(1)
    checkpoint = BertForMaskedLM(config)
    # The default initialization has zero biases and nearly uniform attention, which would hide errors
    for name, parameter in checkpoint.named_parameters():
        parameter.data.normal_(1 if name.endswith("LayerNorm.weight") else 0, 0.2)
    # With its head, a checkpoint has the prefix "bert." and unused tensors
    (checkpoint.bert if dtype == torch.float32 else checkpoint.to(dtype)).save_pretrained(directory)
    tokenizer.save_pretrained(directory)

    # The files that sentence-transformers adds, as all-MiniLM-L6-v2 has them
    paths = {"Transformer": "", "Pooling": "1_Pooling"} | ({"Normalize": "2_Normalize"} if normalize else {})
    modules = [
        {"idx": index, "name": str(index), "path": path, "type": f"sentence_transformers.models.{name}"}
        for index, (name, path) in enumerate(paths.items())
    ]
    flags = {f"pooling_mode_{mode}": mode == pooling for mode in POOLINGS}
    prompts = {"prompts": {"query": prompt}, "default_prompt_name": "query"} if prompt else {}
    write_json(directory / "modules.json", modules)
    write_json(directory / "1_Pooling/config.json", {"word_embedding_dimension": config.hidden_size} | flags)
    write_json(directory / "sentence_bert_config.json", {"max_seq_length": MAX_LENGTH, "do_lower_case": False})
    write_json(directory / "config_sentence_transformers.json", {"__version__": {"sentence_transformers": "2.0.0"}} | prompts)
    save_expected_results(directory, pooling, normalize, prompt)


@torch.no_grad()
def save_expected_results(directory, pooling, normalize, prompt):
    tokenizer = AutoTokenizer.from_pretrained(directory)
    model = AutoModel.from_pretrained(directory, dtype=torch.float32)
    expected = {"texts": TEXTS + generate_texts(200), "ids": [], "embeddings": []}
    for text in expected["texts"]:
        ids = tokenizer(prompt + text, truncation=True, max_length=MAX_LENGTH)["input_ids"]
        embedding = POOLINGS[pooling](model(torch.tensor([ids])).last_hidden_state[0])
        expected["ids"].append(ids)
        expected["embeddings"].append((embedding / embedding.norm() if normalize else embedding).tolist())
    write_json(directory.with_suffix(".json"), expected)


def save_expected_words(path):
    """Splits every code point of the planes that have characters, each between two letters."""
    code_points = [*range(0xD800), *range(0xE000, 0x32400), *range(0xE0000, 0xE0200), 0xF0000, 0x10FFFF]
    blocks = []
    for offset in range(0, len(code_points), 4096):
        text = " ".join(f"a{chr(code_point)}b" for code_point in code_points[offset : offset + 4096])
        block = {"text": text}
        for name, lowercase in (("uncased", True), ("cased", False)):
            normalized = BertNormalizer(lowercase=lowercase).normalize_str(text)
            block[name] = " ".join(word for word, _ in BertPreTokenizer().pre_tokenize_str(normalized))
        blocks.append(block)
    write_json(path, blocks)


def main(output_directory):
    save_model(output_directory / "mean", "mean_tokens", normalize=True)
    save_model(output_directory / "cls-cased", "cls_token", normalize=True, lowercase=False)
    save_model(output_directory / "max-added-tokens", "max_tokens", normalize=False, added_tokens=True)
    save_model(output_directory / "half-prompt", "mean_sqrt_len_tokens", False, dtype=torch.float16, prompt="search: ")

    directory = shutil.copytree(output_directory / "mean", output_directory / "vocab-txt")
    (directory / "tokenizer.json").unlink()
    (directory / "vocab.txt").write_text("\n".join(VOCABULARY) + "\n", encoding="utf-8")
    save_expected_results(directory, "mean_tokens", normalize=True, prompt="")

    save_expected_words(output_directory / "words.json")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

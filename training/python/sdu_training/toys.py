"""Makes tiny untrained encoders for the tests, and records what PyTorch computes with them."""

import argparse
import json
import string
from pathlib import Path
from typing import Any

import torch
import transformers
from tokenizers.pre_tokenizers import ByteLevel

CHARACTERS = string.ascii_letters + string.digits + "().,-"
WORDS = ["the", "net", "work", "we", "use"]


def tokenizer_of(kind: str) -> Any:
    """The library's own tokenizer of that kind, over a vocabulary of characters and a few words."""
    if kind == "bert":
        pieces = [*CHARACTERS, *WORDS]
        names = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *pieces, *(f"##{p}" for p in pieces)]
        return transformers.BertTokenizer(vocab=numbered(names), do_lower_case=False)
    if kind == "roberta":
        merges: list[Any] = [("Ġ", "t"), ("h", "e"), ("Ġt", "he"), ("Ġ", "n"), ("e", "t")]
        special = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
        names = [*special, *sorted(ByteLevel.alphabet()), *(a + b for a, b in merges)]
        return transformers.RobertaTokenizer(
            vocab=numbered(names), merges=merges, add_prefix_space=True
        )
    special = ["<unk>", "<s>", "</s>", "<cls>", "<sep>", "<pad>", "<mask>", "<eod>", "<eop>"]
    pieces = ["▁", *CHARACTERS, *WORDS, *(f"▁{word}" for word in WORDS)]
    return transformers.XLNetTokenizer(
        vocab=[(p, 0.0) for p in special] + [(p, -5.0) for p in pieces]
    )


def numbered(names: list[str]) -> dict[str, int]:
    return {name: index for index, name in enumerate(names)}


def make(kind: str, folder: Path) -> None:
    tokenizer = tokenizer_of(kind)
    sizes: dict[str, int] = {"d_model": 16, "n_layer": 1, "n_head": 2, "d_inner": 32}
    if kind != "xlnet":
        sizes = {
            "hidden_size": 16,
            "num_hidden_layers": 1,
            "num_attention_heads": 2,
            "intermediate_size": 32,
            "max_position_embeddings": 66,
        }
    config = transformers.AutoConfig.for_model(
        kind,
        vocab_size=len(tokenizer),
        pad_token_id=tokenizer.pad_token_id,
        initializer_range=0.3,
        **sizes,
    )
    torch.manual_seed(1)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)


def word_logits(folder: Path, sentences: list[list[str]]) -> list[list[list[float]]]:
    """Each word's logits, with the library's own tokenizing and padding, in one batch."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = transformers.AutoModelForTokenClassification.from_pretrained(folder).eval()
    batch = tokenizer(
        sentences,
        is_split_into_words=True,
        padding=True,
        return_token_type_ids=True,
        return_tensors="pt",
    )
    logits = model(**batch).logits.detach().double().round(decimals=5)
    return [
        [logits[row, batch.word_ids(row).index(word)].tolist() for word in range(len(words))]
        for row, words in enumerate(sentences)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, required=True)
    parser.add_argument("--make", choices=["bert", "roberta", "xlnet"])
    parser.add_argument("--record", help="sentences as JSON; their logits go to reference.json")
    args = parser.parse_args()
    transformers.logging.disable_progress_bar()
    if args.make:
        make(args.make, args.folder)
    if args.record:
        sentences = json.loads(args.record)
        reference = {"sentences": sentences, "logits": word_logits(args.folder, sentences)}
        (args.folder / "reference.json").write_text(json.dumps(reference) + "\n")


if __name__ == "__main__":
    main()

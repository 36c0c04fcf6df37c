"""Fine-tunes a transformer with one linear layer on top to label tokens, as the paper does."""

import argparse
from pathlib import Path

import torch
from transformers import AutoModelForTokenClassification, logging

from .encoder import Encoder
from .fitting import Schedule, fit
from .sequences import Batch, Sequences, label_loss


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--start", required=True, help="a Hugging Face id or a folder")
    parser.add_argument("--tensors", type=Path, required=True)
    parser.add_argument("--labels", required=True, help="in order, with commas between them")
    parser.add_argument("--out", type=Path, required=True, help="a folder")
    parser.add_argument("--epochs", type=int, required=True)
    parser.add_argument("--rate", type=float, required=True)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    torch.manual_seed(args.seed)
    labels = dict(enumerate(args.labels.split(",")))
    model = Encoder(
        AutoModelForTokenClassification.from_pretrained(
            args.start,
            id2label=labels,
            label2id={label: index for index, label in labels.items()},
            ignore_mismatched_sizes=True,
        )
    )

    def backward(batch: Batch) -> float:
        loss = label_loss(model.run(batch.inputs, batch.mask), batch)
        loss.backward()
        return loss.item()

    schedule = Schedule(args.epochs, args.rate, args.seed, args.out / "checkpoint.pt")
    fit(model, Sequences(args.tensors, positions_in_batch=768), schedule, backward)
    model.save(args.out, "logits")


if __name__ == "__main__":
    main()

"""Fits a small network that chooses among options, one of which is always right."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from .checkpoint import device
from .export import export
from .fitting import Schedule, fit

HIDDEN = 64
EPOCHS = 20


class Scorer(nn.Module):
    """A linear score for each option, and a hidden layer that corrects it."""

    mean: Tensor
    spread: Tensor

    def __init__(self, features: Tensor) -> None:
        super().__init__()
        self.register_buffer("mean", features.mean(0))
        self.register_buffer("spread", features.std(0) + 1e-3)
        width = features.shape[1]
        self.linear = nn.Linear(width, 1)
        self.hidden = nn.Sequential(
            nn.Linear(width, HIDDEN), nn.GELU(), nn.Dropout(0.3), nn.Linear(HIDDEN, 1)
        )

    def forward(self, features: Tensor) -> Tensor:
        scaled = (features - self.mean) / self.spread
        scores: Tensor = self.linear(scaled) + self.hidden(scaled)
        return scores


class Groups:
    def __init__(self, tensors: dict[str, Tensor]) -> None:
        sizes = tensors["sizes"]
        self.features = pad_sequence(
            list(tensors["features"].split(sizes.tolist())), batch_first=True
        )
        self.padding = torch.arange(self.features.shape[1]) >= sizes[:, None]
        self.batch_count = max(1, len(sizes) // 128)

    def batches(self) -> Iterator[Tensor]:
        yield from torch.randperm(len(self.features)).tensor_split(self.batch_count)


def train(tensors: dict[str, Tensor], seed: int, checkpoint: Path) -> Scorer:
    torch.manual_seed(seed)
    groups = Groups(tensors)
    model = Scorer(tensors["features"])

    def backward(rows: Tensor) -> float:
        scores = model(groups.features[rows].to(device()))[..., 0].cpu()
        answers = tensors["answers"][rows].long()
        losses = nn.functional.cross_entropy(
            scores.masked_fill(groups.padding[rows], -1e4), answers, reduction="none"
        )
        loss = (losses * tensors["weights"][rows]).mean()
        loss.backward()
        return loss.item()

    fit(model, groups, Schedule(EPOCHS, 3e-3, seed, checkpoint, decay=0.3), backward)
    checkpoint.unlink()
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tensors", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    tensors = load_file(args.tensors)
    model = train(tensors, args.seed, args.out.with_suffix(".pt"))
    export(model, {"features": tensors["features"][:8]}, "scores", args.out, free_axes=1)


if __name__ == "__main__":
    main()

"""Trains the compact tagger: embedded features, then residual dilated convolutions."""

import argparse
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from .export import export, halve
from .fitting import Schedule, fit
from .sequences import Batch, Sequences, label_loss

LABELS = 5
WIDTH = 96
DILATIONS = (1, 2, 4, 8, 1, 2)
WORD_WIDTH = 32
FEATURE_WIDTH = 8


class Block(nn.Module):
    """A convolution over three positions, as one matrix product, which a CPU runs faster."""

    def __init__(self, dilation: int, dropout: float) -> None:
        super().__init__()
        self.dilation = dilation
        self.dropout = dropout
        self.norm = nn.LayerNorm(WIDTH)
        self.linear = nn.Linear(3 * WIDTH, WIDTH)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        gap = self.dilation
        # Padding is zeroed, so a sentence gets the same logits in any batch.
        centre = self.norm(states) * mask
        padded = nn.functional.pad(centre, (0, 0, gap, gap))
        window = torch.cat([padded[:, : -2 * gap], centre, padded[:, 2 * gap :]], dim=-1)
        return states + drop(torch.relu(self.linear(window)), self.dropout * self.training)


def drop(values: Tensor, rate: float) -> Tensor:
    """Dropout with one mask for all positions of a sentence: far fewer random numbers to draw."""
    if rate == 0:
        return values
    keep = torch.rand_like(values[:, :1]) >= rate
    return values * (keep / (1 - rate))


class Compact(nn.Module):
    offsets: Tensor

    def __init__(self, sizes: Tensor, dropout: float) -> None:
        """`sizes` says how many values each feature can take. The first feature is the word."""
        super().__init__()
        self.dropout = dropout
        self.words = nn.Embedding(int(sizes[0]), WORD_WIDTH)
        self.features = nn.Embedding(int(sizes[1:].sum()), FEATURE_WIDTH)
        self.register_buffer("offsets", (sizes[1:].cumsum(0) - sizes[1:]).int())
        nn.init.normal_(self.words.weight, std=0.1)
        nn.init.normal_(self.features.weight, std=0.5)
        self.mix = nn.Linear(WORD_WIDTH + FEATURE_WIDTH * (len(sizes) - 1), WIDTH)
        self.blocks = nn.ModuleList(Block(dilation, dropout) for dilation in DILATIONS)
        self.head = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, LABELS))

    def embed(self, features: Tensor) -> Tensor:
        words = features[..., 0]
        if self.training:
            words = words * (torch.rand(words.shape, device=words.device) > self.dropout)
        others = self.features(features[..., 1:] + self.offsets).flatten(2)
        states: Tensor = self.mix(
            drop(torch.cat([self.words(words), others], -1), self.dropout * self.training)
        )
        return states

    def classify(self, states: Tensor, mask: Tensor) -> Tensor:
        for block in self.blocks:
            states = block(states, mask[..., None])
        logits: Tensor = self.head(states)
        return logits

    def forward(self, features: Tensor, mask: Tensor) -> Tensor:
        return self.classify(self.embed(features), mask)


def backward(model: Compact, batch: Batch, adversary: float) -> float:
    """With `adversary`, also learns from embeddings moved that far in the worst direction (FGM)."""
    mask = batch.mask.float()
    states = model.embed(batch.inputs)
    states.retain_grad()
    loss = label_loss(model.classify(states, mask), batch)
    loss.backward(retain_graph=adversary > 0)
    if adversary > 0 and states.grad is not None:
        push = adversary * states.grad / (states.grad.norm(dim=(1, 2), keepdim=True) + 1e-12)
        label_loss(model.classify(states + push, mask), batch).backward()
    return loss.item()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tensors", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True, help="a folder")
    parser.add_argument("--start", type=Path, help="the folder of a run to go on from")
    parser.add_argument("--epochs", type=int, required=True)
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--dropout", type=float, default=0.1)
    parser.add_argument("--adversary", type=float, default=0.0)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    torch.manual_seed(args.seed)
    data = Sequences(args.tensors, positions_in_batch=1024)
    model = Compact(data.tensors["sizes"], args.dropout)
    if args.start:
        model.load_state_dict(load_file(args.start / "weights.safetensors"))
    schedule = Schedule(args.epochs, args.rate, args.seed, args.out / "checkpoint.pt")
    fit(model, data, schedule, lambda batch: backward(model, batch, args.adversary))

    save_file(model.state_dict(), args.out / "weights.safetensors")
    features = torch.zeros(2, 40, len(data.tensors["sizes"]), dtype=torch.int32)
    export(
        model, {"features": features, "mask": torch.ones(2, 40)}, "logits", args.out / "model.onnx"
    )
    halve(args.out / "model.onnx")


if __name__ == "__main__":
    main()

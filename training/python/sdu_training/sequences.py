"""Batches of padded sequences with a label for each position."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from .checkpoint import device

IGNORED = -100


@dataclass(frozen=True)
class Batch:
    inputs: Tensor
    mask: Tensor
    labels: Tensor


class Sequences:
    """A file of `inputs` and `labels`, a row for each position, and the `lengths` that cut them."""

    def __init__(self, path: Path, positions_in_batch: int) -> None:
        self.tensors = load_file(path)
        self.lengths = self.tensors["lengths"]
        self.inputs = self.tensors["inputs"].split(self.lengths.tolist())
        self.labels = self.tensors["labels"].long().split(self.lengths.tolist())
        self.batch_count = max(1, int(self.lengths.sum()) // positions_in_batch)

    def batches(self) -> Iterator[Batch]:
        """Sequences of like length together, in random order."""
        order = (self.lengths + 6 * torch.rand(len(self.lengths))).argsort()
        filled = self.lengths[order].cumsum(0) - 1
        sizes = torch.bincount(filled * self.batch_count // self.lengths.sum())
        groups = [group.tolist() for group in order.split(sizes.tolist()) if len(group)]
        for number in torch.randperm(len(groups)).tolist():
            rows = groups[number]
            inputs = pad_sequence([self.inputs[row] for row in rows], batch_first=True)
            labels = pad_sequence([self.labels[row] for row in rows], True, IGNORED)
            mask = torch.arange(inputs.shape[1]) < self.lengths[rows, None]
            yield Batch(inputs.to(device()), mask.to(device()), labels.to(device()))


def label_loss(logits: Tensor, batch: Batch) -> Tensor:
    """Cross-entropy over the positions that have a label."""
    total = nn.functional.cross_entropy(
        logits.flatten(0, 1), batch.labels.flatten(), reduction="sum"
    )
    return total / (batch.labels != IGNORED).sum().clamp(min=1)

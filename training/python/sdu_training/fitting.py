"""The training loop of every network."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

import torch
from torch import nn

from .checkpoint import device, epochs

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Batches(Protocol[T_co]):
    batch_count: int

    def batches(self) -> Iterator[T_co]: ...


@dataclass(frozen=True)
class Schedule:
    epochs: int
    rate: float
    seed: int
    checkpoint: Path
    decay: float = 0.01


def fit(
    model: nn.Module, data: Batches[T], schedule: Schedule, backward: Callable[[T], float]
) -> None:
    """AdamW with warm-up and linear decay. `backward` sets the gradients and returns the loss."""
    model.to(device()).train()
    optimizer = torch.optim.AdamW(
        model.parameters(), schedule.rate, weight_decay=schedule.decay, fused=True
    )
    steps = schedule.epochs * data.batch_count
    rates = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (0.05 * steps + 1), 1 - step / (steps + 1))
    )
    for epoch in epochs(
        schedule.epochs, schedule.seed, schedule.checkpoint, model, optimizer, rates
    ):
        total = 0.0
        for batch in data.batches():
            optimizer.zero_grad()
            total += backward(batch)
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            rates.step()
        print(f"epoch {epoch + 1}: loss {total / data.batch_count:.4f}", file=sys.stderr)
    model.cpu().eval()

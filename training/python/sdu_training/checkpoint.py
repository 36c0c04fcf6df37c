"""Saves and restores a training run between epochs."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Protocol

import torch


class Stateful(Protocol):
    def state_dict(self) -> Any: ...
    def load_state_dict(self, state: Any, /) -> Any: ...


def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def epochs(count: int, seed: int, path: Path, *parts: Stateful) -> Iterator[int]:
    """Yields the epochs that the checkpoint at `path` lacks, and saves `parts` after each.

    Each epoch is seeded on its own, so a resumed run ends with the same weights as a whole one.
    """
    first = 0
    if path.exists():
        saved = torch.load(path, map_location=device())
        first = saved["epochs"]
        for part, state in zip(parts, saved["parts"], strict=True):
            part.load_state_dict(state)
    for epoch in range(first, count):
        torch.manual_seed(seed * 1000 + epoch)
        yield epoch
        partial = path.with_suffix(".partial")
        torch.save({"epochs": epoch + 1, "parts": [part.state_dict() for part in parts]}, partial)
        partial.replace(path)

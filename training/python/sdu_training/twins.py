"""What the twin networks share: flags, batches of rival meanings, and the contrastive loss."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn

T = TypeVar("T")

SCALE = 16.0


def twin_parser(description: str | None) -> argparse.ArgumentParser:
    """The flags that every twin network takes."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--tensors", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True, help="a folder")
    parser.add_argument("--epochs", type=int, required=True)
    parser.add_argument("--rate", type=float, required=True)
    parser.add_argument("--most", type=int, required=True, help="examples of a meaning in an epoch")
    parser.add_argument("--seed", type=int, default=1)
    return parser


class Rivals:
    """Draws batches in which the examples of an acronym's several meanings meet."""

    def __init__(self, acronyms: Tensor, meanings: Tensor, batch_size: int, most: int) -> None:
        """An epoch takes at most `most` examples of a meaning, chosen anew each time."""
        self.groups: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        for row, (acronym, meaning) in enumerate(
            zip(acronyms.tolist(), meanings.tolist(), strict=True)
        ):
            self.groups[acronym][meaning].append(row)
        self.most = most
        taken = sum(
            min(most, len(rows)) for group in self.groups.values() for rows in group.values()
        )
        self.batch_count = max(1, taken // batch_size)

    def batches(self) -> Iterator[Tensor]:
        bundles: list[list[int]] = []
        for group in self.groups.values():
            chunks: list[list[int]] = []
            for rows in group.values():
                chosen = shuffled(rows)[: self.most]
                chunks += [chosen[start : start + 4] for start in range(0, len(chosen), 4)]
            chunks = shuffled(chunks)
            bundles += [sum(chunks[start : start + 8], []) for start in range(0, len(chunks), 8)]
        order = torch.tensor([row for bundle in shuffled(bundles) for row in bundle])
        yield from order.tensor_split(self.batch_count)


def shuffled(items: list[T]) -> list[T]:
    return [items[index] for index in torch.randperm(len(items)).tolist()] if items[1:] else items


def contrastive_loss(similarities: Tensor, same: Tensor, rival: Tensor) -> Tensor:
    """Each row should be nearest to a column that is the `same`: among all, and its rivals."""
    scored = same.any(1)
    logits, same, rival = SCALE * similarities[scored], same[scored], rival[scored]
    right = logits.masked_fill(~same, -1e4).logsumexp(1)
    among_rivals = logits.masked_fill(~(same | rival), -1e4).logsumexp(1)
    return (logits.logsumexp(1) + among_rivals - 2 * right).sum() / len(scored)


def twin_loss(contexts: Tensor, glosses: Tensor, acronyms: Tensor, meanings: Tensor) -> Tensor:
    """Draws a context to the other contexts of its meaning, and to the words of that meaning."""
    contexts, glosses = nn.functional.normalize(contexts), nn.functional.normalize(glosses)
    same = meanings[:, None] == meanings
    rival = acronyms[:, None] == acronyms
    itself = torch.eye(len(same), dtype=torch.bool, device=same.device)
    to_contexts = (contexts @ contexts.T).masked_fill(itself, -2)
    return contrastive_loss(to_contexts, same & ~itself, rival) + contrastive_loss(
        contexts @ glosses.T, same, rival
    )

"""Trains a table of word-piece vectors, with a weight for each place around the acronym."""

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from .checkpoint import device
from .fitting import Schedule, fit
from .twins import Rivals, twin_loss, twin_parser


class TwinStatic(nn.Module):
    def __init__(self, table: Tensor, places: Tensor, dropout: float) -> None:
        super().__init__()
        # A vector's length is learned apart from its direction, so that frequent words stay light.
        lengths = table.norm(dim=1).clamp(min=1e-6)
        self.directions = nn.Parameter(table / lengths[:, None] * table.shape[1] ** 0.5)
        self.log_lengths = nn.Parameter(lengths.log())
        self.log_places = nn.Parameter(places.log())
        self.dropout = dropout

    def forward(self, texts: list[Tensor]) -> Tensor:
        """Each text is a row of (piece, place) for each of its pieces."""
        count = len(self.log_places)
        sizes = torch.tensor([len(text) for text in texts], device=device())
        pieces, places = torch.cat(texts).to(device()).long().T
        bags = torch.repeat_interleave(sizes) * count + places
        kept = (torch.rand(len(bags), device=device()) >= self.dropout).nonzero()[:, 0]
        bags, order = bags[kept].sort(stable=True)
        pieces = pieces[kept][order]
        offsets = torch.searchsorted(bags, torch.arange(len(texts) * count, device=device()))
        sums = nn.functional.embedding_bag(
            pieces,
            self.directions,
            offsets,
            mode="sum",
            per_sample_weights=self.log_lengths[pieces].exp(),
        )
        return (sums.view(len(texts), count, -1) * self.log_places.exp()).sum(1)


def main() -> None:
    parser = twin_parser(__doc__)
    parser.add_argument("--dropout", type=float, default=0.2)
    args = parser.parse_args()

    data = load_file(args.tensors)
    contexts = data["contexts"].split(data["contextLengths"].tolist())
    glosses = data["glosses"].split(data["glossLengths"].tolist())
    model = TwinStatic(data["table"], data["places"], args.dropout)

    def backward(rows: Tensor) -> float:
        acronyms, meanings = data["acronyms"][rows], data["meanings"][rows]
        texts = [contexts[row] for row in rows.tolist()] + [glosses[at] for at in meanings.tolist()]
        vectors = model(texts).chunk(2)
        loss = twin_loss(vectors[0], vectors[1], acronyms.to(device()), meanings.to(device()))
        loss.backward()
        return loss.item()

    schedule = Schedule(args.epochs, args.rate, args.seed, args.out / "checkpoint.pt", decay=0)
    fit(model, Rivals(data["acronyms"], data["meanings"], 768, args.most), schedule, backward)
    table = model.directions * model.log_lengths.exp()[:, None] / model.directions.shape[1] ** 0.5
    torch.cat([table, model.log_places.exp()]).detach().numpy().tofile(args.out / "weights.bin")


if __name__ == "__main__":
    main()

"""Trains a transformer with mean pooling as a twin network."""

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, logging

from .checkpoint import device
from .encoder import Encoder
from .fitting import Schedule, fit
from .twins import Rivals, twin_loss, twin_parser


def embed(model: Encoder, texts: list[Tensor]) -> Tensor:
    pieces = pad_sequence(texts, batch_first=True).to(device())
    lengths = torch.tensor([len(text) for text in texts], device=device())[:, None]
    mask = torch.arange(pieces.shape[1], device=device()) < lengths
    return (model.run(pieces, mask) * mask[..., None]).sum(1) / lengths


def main() -> None:
    parser = twin_parser(__doc__)
    parser.add_argument("--start", required=True, help="a Hugging Face id or a folder")
    args = parser.parse_args()

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    torch.manual_seed(args.seed)
    data = load_file(args.tensors)
    contexts = data["contexts"].split(data["contextLengths"].tolist())
    glosses = data["glosses"].split(data["glossLengths"].tolist())
    model = Encoder(AutoModel.from_pretrained(args.start))

    def backward(rows: Tensor) -> float:
        acronyms, meanings = data["acronyms"][rows], data["meanings"][rows]
        distinct, back = meanings.unique(return_inverse=True)
        loss = twin_loss(
            embed(model, [contexts[row] for row in rows.tolist()]),
            embed(model, [glosses[at] for at in distinct.tolist()])[back],
            acronyms.to(device()),
            meanings.to(device()),
        )
        loss.backward()
        return loss.item()

    schedule = Schedule(args.epochs, args.rate, args.seed, args.out / "checkpoint.pt")
    fit(model, Rivals(data["acronyms"], data["meanings"], 96, args.most), schedule, backward)
    model.save(args.out, "last_hidden_state")


if __name__ == "__main__":
    main()

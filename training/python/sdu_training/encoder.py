"""Runs and exports a Hugging Face model through the three inputs that sdu gives it."""

import inspect
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from .export import export


class Encoder(nn.Module):
    """Returns the model's first output: logits, or hidden states."""

    def __init__(self, model: PreTrainedModel) -> None:
        super().__init__()
        self.model = model
        self.takes_types = "token_type_ids" in inspect.signature(model.forward).parameters

    def forward(self, input_ids: Tensor, attention_mask: Tensor, token_type_ids: Tensor) -> Tensor:
        types = {"token_type_ids": token_type_ids} if self.takes_types else {}
        if self.model.config.model_type == "xlnet":
            # It subtracts the mask from 1.0, which the exporter cannot do to integers.
            attention_mask = attention_mask.float()
        output: Tensor = self.model(input_ids=input_ids, attention_mask=attention_mask, **types)[0]
        return output

    def run(self, pieces: Tensor, mask: Tensor) -> Tensor:
        """`pieces` holds an id and a token type for each position."""
        # RoBERTa finds the padding by its id, whatever the mask says.
        ids = pieces[..., 0].long().where(mask, self.model.config.pad_token_id or 0)
        return self.forward(ids, mask.long(), pieces[..., 1].long())

    def save(self, folder: Path, output: str) -> None:
        """Writes the weights for PyTorch, and model.onnx."""
        self.model.save_pretrained(folder)
        mask = torch.ones(2, 9, dtype=torch.long)
        mask[1, 6:] = 0
        inputs = {
            "input_ids": torch.full_like(mask, 5),
            "attention_mask": mask,
            "token_type_ids": torch.zeros_like(mask),
        }
        export(self, inputs, output, folder / "model.onnx")

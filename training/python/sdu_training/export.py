"""Writes a PyTorch module as one ONNX file."""

import logging
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn


def export(
    model: nn.Module, inputs: dict[str, Tensor], output: str, path: Path, free_axes: int = 2
) -> None:
    """The size of the first `free_axes` of each input is left open: the batch, the positions."""
    axes = dict.fromkeys(range(free_axes), torch.export.Dim.DYNAMIC)
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            model.eval(),
            tuple(inputs.values()),
            input_names=list(inputs),
            output_names=[output],
            dynamic_shapes=tuple(axes for _ in inputs),
            verbose=False,
        )
    assert program is not None
    proto = program.model_proto
    # The exporter notes the source file of each node, with the paths of this machine.
    for part in (proto.graph, *proto.graph.node, *proto.graph.value_info, *proto.graph.initializer):
        del part.metadata_props[:]
    onnx.save(proto, path)


def halve(path: Path) -> None:
    """Stores the weights as float16. They become float32 again when the model is loaded."""
    model = onnx.load(path)
    for weights in model.graph.initializer:
        values = numpy_helper.to_array(weights)
        if values.dtype == np.float32 and values.size > 256:
            name = weights.name
            weights.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            cast = helper.make_node("Cast", [weights.name], [name], to=TensorProto.FLOAT)
            model.graph.node.insert(0, cast)
    onnx.save(model, path)

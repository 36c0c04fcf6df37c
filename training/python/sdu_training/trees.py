"""Fits boosted trees that choose among options, under a softmax over them and "none of them"."""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import lightgbm
import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper
from safetensors.numpy import load_file

Array = NDArray[Any]
Objective = Callable[[Array, lightgbm.Dataset], tuple[Array, Array]]

# Trees fitted to easy labels are too sure of hard cases, so tuning starts from half their scores.
BASE_SHARE = 0.5
TUNING_TREES = 200


def softmax_objective(sizes: Array, answers: Array, weights: Array) -> Objective:
    """Cross-entropy over each group of rows, with one more option whose score is fixed at 0."""
    starts = np.cumsum(sizes) - sizes
    target = np.zeros(sizes.sum())
    target[(starts + answers)[answers >= 0]] = 1
    row_weights = np.repeat(weights, sizes)

    def objective(scores: Array, _: lightgbm.Dataset) -> tuple[Array, Array]:
        odds = np.exp(np.clip(scores, -30, 30))
        chance = odds / np.repeat(1 + np.add.reduceat(odds, starts), sizes)
        return row_weights * (chance - target), row_weights * (chance * (1 - chance) + 1e-6)

    return objective


def fit(
    tensors: dict[str, Array], trees: int, start: Array | None = None, **settings: object
) -> lightgbm.Booster:
    """Boosts from the scores `start`, or from zero."""
    defaults = {
        "objective": softmax_objective(tensors["sizes"], tensors["answers"], tensors["weights"]),
        "learning_rate": 0.1,
        "min_data_in_leaf": 30,
        "lambda_l2": 20,
        "max_delta_step": 3,
        "feature_fraction": 0.5,
        "max_bin": 63,
        "deterministic": True,
        "force_row_wise": True,
        "verbose": -1,
    }
    data = lightgbm.Dataset(tensors["features"], init_score=start)
    return lightgbm.train(defaults | settings, data, trees)


def tune(base: lightgbm.Booster, tensors: dict[str, Array], seed: int) -> lightgbm.Booster:
    """Small randomised trees that correct `base` on a little data with better labels."""
    start = BASE_SHARE * np.asarray(base.predict(tensors["features"]))
    small = {"num_leaves": 8, "min_data_in_leaf": 10, "lambda_l2": 5, "feature_fraction": 0.3}
    return fit(tensors, TUNING_TREES, start, extra_trees=True, seed=seed, **small)


def numbered(root: dict[str, Any]) -> Iterator[tuple[int, dict[str, Any], int]]:
    """Each node of a tree with its id, and the id of its left child; the right one follows it."""
    nodes = [root]
    for number, node in enumerate(nodes):
        yield number, node, len(nodes)
        if "left_child" in node:
            nodes += [node["left_child"], node["right_child"]]


def to_onnx(boosters: list[tuple[lightgbm.Booster, float]]) -> onnx.ModelProto:
    """The weighted sum of boosters as one ensemble, from `features` to a column of `scores`."""
    nodes, leaves = [], []
    trees = [
        (info, share) for booster, share in boosters for info in booster.dump_model()["tree_info"]
    ]
    for tree, (info, share) in enumerate(trees):
        for number, node, left in numbered(info["tree_structure"]):
            if "left_child" in node:
                split = (node["split_feature"], float(node["threshold"]), left, left + 1)
                nodes.append((tree, number, "BRANCH_LEQ", *split))
            else:
                nodes.append((tree, number, "LEAF", 0, 0.0, 0, 0))
                leaves.append((tree, number, 0, share * node["leaf_value"]))
    node_fields = "treeids nodeids modes featureids values truenodeids falsenodeids"
    attributes: dict[str, Any] = {"n_targets": 1}
    for prefix, fields, rows in (
        ("nodes", node_fields, nodes),
        ("target", "treeids nodeids ids weights", leaves),
    ):
        for field, column in zip(fields.split(), zip(*rows, strict=True), strict=True):
            attributes[f"{prefix}_{field}"] = column
    graph = helper.make_graph(
        [
            helper.make_node(
                "TreeEnsembleRegressor", ["features"], ["scores"], domain="ai.onnx.ml", **attributes
            )
        ],
        "option-ranker",
        [
            helper.make_tensor_value_info(
                "features", TensorProto.FLOAT, ["rows", boosters[0][0].num_feature()]
            )
        ],
        [helper.make_tensor_value_info("scores", TensorProto.FLOAT, ["rows", 1])],
    )
    opsets = [helper.make_opsetid("", 18), helper.make_opsetid("ai.onnx.ml", 3)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=9)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tensors", type=Path, required=True)
    parser.add_argument("--tuning", type=Path, help="tensors to tune the trees on")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--trees", type=int, required=True)
    parser.add_argument("--leaves", type=int, required=True)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    base = fit(load_file(args.tensors), args.trees, num_leaves=args.leaves, seed=args.seed)
    boosters = [(base, 1.0)]
    if args.tuning:
        boosters = [(base, BASE_SHARE), (tune(base, load_file(args.tuning), args.seed), 1.0)]
    onnx.save(to_onnx(boosters), args.out)


if __name__ == "__main__":
    main()

"""Records what the sentence-transformers library computes, to compare sdu's encoders with."""

import argparse
import json
from pathlib import Path

from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Pooling, Transformer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True, help="a Hugging Face id or a folder")
    parser.add_argument("--sentences", required=True, help="a JSON array")
    parser.add_argument("--poolings", help="to use in place of the model's own, with commas")
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()

    if args.poolings:
        body = Transformer(args.model, max_seq_length=64)
        width = body.get_embedding_dimension()
        models = {
            mode: SentenceTransformer(modules=[body, Pooling(width, mode)])
            for mode in args.poolings.split(",")
        }
    else:
        models = {"own": SentenceTransformer(args.model)}
    sentences = json.loads(args.sentences)
    vectors = {
        mode: model.encode(sentences, normalize_embeddings=True).astype(float).round(6).tolist()
        for mode, model in models.items()
    }
    args.out.write_text(json.dumps({"sentences": sentences, "vectors": vectors}) + "\n")


if __name__ == "__main__":
    main()

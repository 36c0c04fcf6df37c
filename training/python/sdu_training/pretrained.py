"""Saves a pretrained encoder's config.json and tokenizer.json, for TypeScript to tokenize with."""

import argparse
import sys
from pathlib import Path

from transformers import AutoConfig, AutoTokenizer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--name", required=True, help="a Hugging Face id or a folder")
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    try:
        AutoConfig.from_pretrained(args.name).save_pretrained(args.out)
        AutoTokenizer.from_pretrained(args.name).save_pretrained(args.out)
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot load {args.name}: {str(error).strip().splitlines()[0]}")


if __name__ == "__main__":
    main()

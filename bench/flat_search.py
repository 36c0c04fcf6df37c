# /// script
# requires-python = ">=3.11"
# dependencies = ["faiss-cpu", "numpy"]
# ///
"""Times faiss's flat index on the float32 rows and queries in a file, and prints JSON."""

import json
import sys
import time

import faiss
import numpy as np


def main() -> None:
    rows, dimensions, k, threads, runs = map(int, sys.argv[2:])
    vectors = np.fromfile(sys.argv[1], dtype=np.float32).reshape(-1, dimensions)
    faiss.omp_set_num_threads(threads)
    faiss.normalize_L2(vectors)
    index = faiss.IndexFlatIP(dimensions)
    index.add(vectors[:rows])
    timings = []
    for _ in range(runs):
        wall, cpu = time.perf_counter(), time.process_time()
        _, found = index.search(vectors[rows:], k)
        timings.append({"wall": time.perf_counter() - wall, "cpu": time.process_time() - cpu})
    json.dump(
        {"version": faiss.__version__, "timings": timings, "found": found.tolist()}, sys.stdout
    )


if __name__ == "__main__":
    main()

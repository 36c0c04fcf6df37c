"""Runs `sdu expand` over a JSON Lines corpus with Spark: one process for each partition."""

import argparse
import json
import os
import shlex
from collections.abc import Sequence
from itertools import chain, islice

from pyspark import RDD
from pyspark.sql import SparkSession

# `pipe` starts its command with an empty environment.
PASSED_VARIABLES = ("PATH", "HOME", "LD_LIBRARY_PATH", "PGPASSWORD")


def expand(lines: RDD[str], sdu: str, field: str | None, flags: Sequence[str]) -> RDD[str]:
    """A line of results for each document, in the same partitions and order."""
    command = [sdu, "expand", "--format", "jsonl", "--jobs", "1", *flags]
    if field is not None:
        command += ["--field", field]
    environment = {name: os.environ[name] for name in PASSED_VARIABLES if name in os.environ}
    # sdu knows JSON Lines by its first line, and would take an empty partition for an empty text.
    # So each partition starts with a blank document, whose result is dropped.
    blank = json.dumps({field or "text": ""})
    return (
        lines.mapPartitions(lambda partition: chain([blank], partition))
        # `pipe` splits the command as a shell would, so each argument is quoted.
        .pipe(shlex.join(command), environment, checkCode=True)
        .mapPartitions(lambda results: islice(results, 1, None))
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other flags go to sdu expand.", allow_abbrev=False
    )
    parser.add_argument("corpus", help="a file, folder or glob of JSON Lines, gzip or not")
    parser.add_argument("out", help="a new folder for the results")
    parser.add_argument("--sdu", default="sdu", help="the path of the command on the executors")
    parser.add_argument("--field", help="the field that holds the text")
    options, flags = parser.parse_known_args()
    with SparkSession.builder.appName("sdu expand").getOrCreate() as spark:
        lines = spark.sparkContext.textFile(options.corpus)
        expand(lines, options.sdu, options.field, flags).saveAsTextFile(options.out)


if __name__ == "__main__":
    main()

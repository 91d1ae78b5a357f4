"""Print the speed table: python -m benchmarks [--sizes small large]."""

import argparse
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from benchmarks.timing import measure

GROUPS = ("training", "inference", "backbones", "language")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time each feature beside its peer.")
    parser.add_argument("--groups", nargs="+", choices=GROUPS, default=GROUPS)
    parser.add_argument(
        "--sizes", nargs="+", choices=("small", "large"), default=("small", "large")
    )
    args = parser.parse_args()
    print("| Work | Ours | Peer | Peer's time | Ratio | Target |\n" + "| --- " * 6 + "|")
    for group in args.groups:
        for size in args.sizes:
            # A process each, so that no group inherits another's threads, imports or memory.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                for row in process.submit(measure, group, size).result():
                    print(
                        f"| {row.work} | {row.ours_s:.3g} s | {row.peer} | {row.peer_s:.3g} s "
                        f"| {row.ratio:.2f}x | {row.target:g}x |",
                        flush=True,
                    )


if __name__ == "__main__":
    main()

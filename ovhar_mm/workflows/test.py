"""Scoring a checkpoint under the protocol."""

import copy
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mmaction.registry import RUNNERS
from mmengine.config import Config
from mmengine.dist import is_main_process

from ovhar_mm.core.errors import OvharError, exit_on_error
from ovhar_mm.core.files import atomic_path, check_unused
from ovhar_mm.workflows.config import load_config, tool_parser


def evaluate(cfg: Config, checkpoint: str | Path, work_dir: str | None = None) -> dict[str, Any]:
    """`{"metrics", "predictions"}`, on the main process. No log is kept without a `work_dir`."""
    cfg = copy.deepcopy(cfg)
    cfg.load_from, cfg.resume = str(checkpoint), False
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # In the training folder, the Runner would write over the config that training saved.
        cfg.work_dir = str(Path(work_dir, "test")) if work_dir else scratch
        runner = RUNNERS.build(cfg)
        runner.test()
    return runner.test_evaluator.metrics[0].report


def write_report(report: dict[str, Any], path: str | Path) -> None:
    with atomic_path(path) as partial:
        partial.write_text(json.dumps(report, indent=1, allow_nan=False))


def main() -> None:
    parser = tool_parser("Test a checkpoint on unseen classes and held-out seen recordings.")
    parser.add_argument("checkpoint")
    parser.add_argument("--out", help="a JSON file for the metrics and each prediction")
    parser.add_argument("--dump", help="a .pkl file for MMAction2's dump of the data samples")
    parser.add_argument("--overwrite", action="store_true", help="replace those files")
    args = parser.parse_args()
    with exit_on_error():
        for path in filter(None, (args.out, args.dump)):
            check_unused(path, args.overwrite)
        cfg = load_config(args.config, args.cfg_options)
        cfg.launcher = args.launcher
        if args.dump:
            if not args.dump.endswith((".pkl", ".pickle")):
                raise OvharError("--dump writes a .pkl file. For JSON, use --out.")
            dump = {"type": "DumpResults", "out_file_path": args.dump}
            cfg.test_evaluator = [cfg.test_evaluator, dump]
        report = evaluate(cfg, args.checkpoint, args.work_dir)
        if args.out and is_main_process():
            write_report(report, args.out)

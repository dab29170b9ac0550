"""`python -m dropfour kaggle` makes a ConnectX submission."""

import argparse
import sys
from pathlib import Path

from . import _native
from ._errors import Error
from ._submission import write_submission


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m dropfour")
    summary = "Make a submission for Kaggle's ConnectX that plays perfectly."
    commands = parser.add_subparsers(dest="command", required=True)
    kaggle = commands.add_parser("kaggle", help=summary, description=summary)
    kaggle.add_argument(
        "output", nargs="?", default="submission.tar.gz", help="default: %(default)s"
    )
    kaggle.add_argument(
        "--library",
        type=Path,
        default=_native.LIBRARY,
        help="a build of the C library for Linux on x86-64 (default: this package's own)",
    )
    arguments = parser.parse_args()
    if not arguments.output.endswith(".tar.gz"):
        kaggle.error(f"Kaggle takes a file whose name ends in .tar.gz, not {arguments.output}")
    try:
        write_submission(arguments.output, arguments.library)
    except (Error, OSError) as error:
        sys.exit(f"dropfour: {error}")
    print(f"Wrote {arguments.output}. Upload it as your ConnectX submission.")


if __name__ == "__main__":
    main()

"""Counts the nodes that prove the outcome of an empty board, in one process and split into jobs."""

import argparse
import subprocess
import tempfile


def run(command: list[str], given: str = "") -> str:
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--size", default="8x6")
    parser.add_argument("--memory", default="2000", help="MiB for each process")
    parser.add_argument("--machines", type=int, default=2, help="how many jobs run at once")
    arguments = parser.parse_args()

    prove = [arguments.program, "prove", "-w", "--size", arguments.size, "--threads", "1"]
    prove += ["--memory", arguments.memory, "--dir"]
    with tempfile.TemporaryDirectory() as whole, tempfile.TemporaryDirectory() as split:
        run([*prove, whole])
        print(f"In one process:\n{run([*prove, whole, '--status'])}", flush=True)
        while jobs := run([*prove, split, "--split", str(4 * arguments.machines)]):
            run(["parallel", "--jobs", str(arguments.machines), *prove, split, "--job"], jobs)
        print(f"Split:\n{run([*prove, split, '--status'])}")


if __name__ == "__main__":
    main()

import json
import os
import platform
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

import dropfour
from dropfour import Board

pytestmark = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="Kaggle's kind of machine"
)

# Kaggle runs the text of main.py with no __file__, and with its folder on the path only meanwhile.
RUNNER = """
import json, os, sys
names = {}
sys.path.append(os.path.dirname(sys.argv[1]))
exec(compile(open(sys.argv[1]).read(), sys.argv[1], "exec"), names)
sys.path.pop()
agent = [value for value in names.values() if callable(value)][-1]
configuration = {"columns": 7, "rows": 6, "inarow": 4, "actTimeout": 600, "__raw_path__": ""}
arguments = agent.__code__.co_argcount
print(json.dumps([agent(*(each, configuration)[:arguments]) for each in json.load(sys.stdin)]))
"""


def make_submission(folder, *arguments):
    command = [sys.executable, "-m", "dropfour", "kaggle", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def test_the_bundle_plays_perfectly_on_its_own(tmp_path, late_positions):
    made = make_submission(tmp_path)
    if "it needs" in made.stderr:
        pytest.skip("this machine's own build is too new for Kaggle")
    assert made.returncode == 0, made.stderr
    with tarfile.open(tmp_path / "submission.tar.gz") as bundle:
        bundle.extractall(tmp_path / "agent")
    boards = [Board(each) for each in ["", "4", "44", "4453", *late_positions]]
    observations = [
        {"board": board.to_numpy().ravel().tolist(), "mark": board.to_move, "step": board.discs}
        for board in boards
    ]
    command = [sys.executable, "-I", "-S", "-c", RUNNER, tmp_path / "agent/main.py"]
    output = subprocess.check_output(command, input=json.dumps(observations), text=True, env={})
    columns = iter(json.loads(output))
    assert dropfour.evaluate(lambda _: next(columns), boards).optimal_share == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"\0GLIBC_2.2.5", b"\0GLIBC_2.99\0", "needs glibc 2.99, and Kaggle has 2.35"),
        (b"\x03\0\x3e\0", b"\x03\0\xb7\0", "not built for Linux on x86-64"),
        (b"\0GLIBC_2.2.5", b"\0GLIBC_ABI_DT_RELR", "needs a newer glibc"),
        (b"libc.so.6\0", b"libc.musl\0", "not built for glibc"),
    ],
)
def test_a_library_that_kaggle_could_not_load_is_refused(tmp_path, old, new, cause):
    library = Path(os.environ["DROPFOUR_LIBRARY"]).read_bytes()
    (tmp_path / "other.so").write_bytes(library.replace(old, new))
    made = make_submission(tmp_path, "--library", "other.so")
    assert made.returncode == 1
    assert cause in made.stderr
    assert not (tmp_path / "submission.tar.gz").exists()


def test_a_submissions_file_is_a_player(tmp_path):
    (tmp_path / "beside_main.py").write_text("EMPTY = 0\n")
    (tmp_path / "main.py").write_text(
        "import beside_main\n"
        "def unused(obs): return None\n"
        "def act(obs, c=None): return obs.board[: c.columns].index(beside_main.EMPTY)\n"
    )
    expected = dropfour.match(lambda board: board.legal_moves[0], 1, games=4, seed=1)
    assert dropfour.match(tmp_path / "main.py", 1, games=4, seed=1) == expected

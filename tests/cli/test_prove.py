"""Proofs that keep their progress in a folder and split into jobs."""

import os
import re
import shlex
import shutil
import signal
import struct
import subprocess
import time
import zlib
from pathlib import Path

import pytest
from conftest import ROOT

SAMPLE = ROOT / "tests" / "data" / "7x6-v1.proof"  # the empty board, unfinished
SMALL = ["--memory", 16, "--threads", 1]
# Years of work, so that no machine finishes it before a test has stopped it.
LONG = ["prove", "--size", "9x7", "--memory", "8", "--threads", "1", "--save-every", "0.01"]
NODES, COUNT, FACTS, FACT = 32, 60, 64, struct.Struct("<IBbbB")


def facts_in(path: Path) -> dict[str, tuple[int, int, int]]:
    """Each position's moves, bounds and work, read as the manual says."""
    contents = path.read_bytes() if path.exists() else b""
    moves, facts = [], {}
    for back, column, lower, upper, work in FACT.iter_unpack(contents[FACTS:-4]):
        moves.append(moves[-back] + str(column + 1) if back else "")
        facts[moves[-1]] = (lower, upper, work)
    return facts


def sealed(contents: bytes) -> bytes:
    return contents + struct.pack("<I", zlib.crc32(contents))


def nodes_in(path: Path) -> int:
    return struct.unpack_from("<Q", path.read_bytes(), NODES)[0]


@pytest.fixture
def begun(tmp_path) -> Path:
    (tmp_path / "proof").mkdir()
    shutil.copy(SAMPLE, tmp_path / "proof" / "main.proof")
    return tmp_path / "proof"


@pytest.mark.parametrize(
    "arguments",
    [
        ["start", "--size", "6x4"],
        ["start", "--size", "5x5"],
        ["226744515337"],
        ["226744515337", "-w"],
        ["115633404226", "--zero-based"],
        ["121212"],
        ["1212121"],
        ["555555544444446666663333337777", "--size", "9x7"],
    ],
)
def test_it_prints_what_solve_prints(dropfour, tmp_path, arguments):
    expected = dropfour("solve", *arguments, *SMALL).stdout
    assert dropfour("prove", *arguments, *SMALL, "--dir", tmp_path / "proof").stdout == expected


def test_an_outcome_goes_on_to_the_score_and_a_finished_folder_needs_no_search(dropfour, tmp_path):
    prove = ["prove", "226744515337", "--dir", tmp_path]
    assert dropfour(*prove, *SMALL, "-w").stdout == "226744515337 1\n"
    assert dropfour(*prove, *SMALL).stdout == "226744515337 7\n"
    finished = (tmp_path / "main.proof").stat().st_ino
    assert dropfour(*prove).stdout == "226744515337 7\n"
    assert dropfour(*prove, "--split", 4).stdout == ""
    assert dropfour(*prove, "--status").stdout.startswith("Complete: 226744515337 7\n")
    assert os.listdir(tmp_path) == ["main.proof"]
    assert (tmp_path / "main.proof").stat().st_ino == finished


def assert_true_facts(dropfour, facts):
    scores = dropfour("solve", *(moves or "start" for moves in facts)).stdout.split()[1::2]
    for (lower, upper, _), score in zip(facts.values(), scores, strict=True):
        assert lower <= int(score) <= upper


def test_a_stored_proof_goes_on_and_keeps_its_facts(dropfour, begun):
    status = dropfour("prove", "--dir", begun, "--status").stdout
    assert re.search(r"score from 1 to \d+; at least 2\? [\d.]+% done, about .* left", status)
    assert dropfour("prove", "--dir", begun, "--memory", 16, "--threads", 2).stdout == "start 1\n"
    assert nodes_in(begun / "main.proof") > nodes_in(SAMPLE)
    facts = facts_in(begun / "main.proof")
    assert facts.keys() >= facts_in(SAMPLE).keys()
    assert facts[""][:2] == (1, 1)
    assert_true_facts(dropfour, facts)


def test_every_fact_that_the_search_records_is_true(dropfour, tmp_path):
    assert dropfour("prove", "--dir", tmp_path, "--memory", 1, "--threads", 2).stdout == "start 1\n"
    facts = facts_in(tmp_path / "main.proof")
    assert len(facts) > 1
    assert_true_facts(dropfour, facts)


def test_facts_add_up_by_minimax_with_their_mirror_images(dropfour, tmp_path):
    """Made-up facts about 9x7: A to D draw, and after E the reply E holds."""
    dropfour(*LONG, "--dir", tmp_path, "--stop-after", 0.01, status=1)
    header = (tmp_path / "main.proof").read_bytes()[:COUNT]
    facts = [FACT.pack(0, 0, -30, 30, 0)]
    facts += [FACT.pack(len(facts) + column, column, 0, 0, 40) for column in range(4)]
    facts += [FACT.pack(len(facts), 4, -30, 30, 0), FACT.pack(1, 4, -30, 0, 40)]
    (tmp_path / "main.proof").write_bytes(sealed(header + struct.pack("<I", 7) + b"".join(facts)))
    assert dropfour(*LONG, "--dir", tmp_path).stdout == "start 0\n"


def run_until_it_proves_more(program, folder: Path) -> subprocess.Popen:
    before = facts_in(folder / "main.proof")
    process = subprocess.Popen([program, *LONG, "--dir", folder], stderr=subprocess.DEVNULL)
    while process.poll() is None and len(facts_in(folder / "main.proof")) <= max(len(before), 1):
        time.sleep(0.02)
    return process


def test_no_stop_loses_what_was_saved_and_a_second_run_is_refused(dropfour, program, tmp_path):
    for stop in [signal.SIGKILL, signal.SIGINT, signal.SIGTERM, signal.SIGHUP]:
        before = facts_in(tmp_path / "main.proof")
        with run_until_it_proves_more(program, tmp_path) as process:
            second = dropfour(*LONG, "--dir", tmp_path, "--stop-after", 1, status=None)
            process.send_signal(stop)
        assert "main.proof is being proven by another process" in second.stderr
        assert process.returncode == (-stop if stop == signal.SIGKILL else 130)
        assert facts_in(tmp_path / "main.proof").keys() > before.keys()
    assert os.listdir(tmp_path) == ["main.proof"]


def test_the_documented_parallel_command(program, tmp_path):
    script = re.search(r"```sh\n(prove=.*?)```", (ROOT / "docs/proofs.md").read_text(), re.S)[1]
    for real, small in [(":,one,two", ":"), ("9x6", "8x5 -w --threads 1"), ("16000", "16")]:
        assert real in script
        script = script.replace(real, small)
    script = script.replace('"dropfour ', f'"{shlex.quote(program)} ')
    environment = {**os.environ, "PARALLEL_HOME": str(tmp_path)}
    done = subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=environment, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"start 1\n"), done.stderr
    assert len(list(tmp_path.glob("proof/ge*.proof"))) > 1


def test_jobs_done_apart_merge_under_any_names(dropfour, tmp_path):
    prove = ["prove", "226744515337", *SMALL]
    merged = tmp_path / "merged"
    merged.mkdir()
    (merged / "notes.txt").write_text("not ours")
    jobs = [f"ge-7-{column}" for column in "abcdefg"] + [f"ge-6-{column}" for column in "abcdefg"]
    for number, job in enumerate(jobs):
        assert dropfour(*prove, "--dir", tmp_path / job, "--job", job).stdout == ""
        for name in (f"{99 - number}.proof", f"{job} copy.proof"):
            shutil.copy(tmp_path / job / f"{job}.proof", merged / name)
    assert dropfour(*prove, "--dir", merged).stdout == "226744515337 7\n"
    assert not (merged / "main.proof").exists()


def test_a_job_that_is_no_longer_needed_does_nothing(dropfour, begun):
    dropfour("prove", "--dir", begun, "--job", "ge0-a")
    assert os.listdir(begun) == ["main.proof"]


def changed(offset: int, value: int) -> bytes:
    contents = bytearray(SAMPLE.read_bytes()[:-4])
    contents[offset] = value
    return bytes(contents)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "is not a file of a dropfour proof"),
        (b"4453 -2\n" * 20, "is not a file of a dropfour proof"),
        (SAMPLE.read_bytes()[:9], "is damaged or cut short"),
        (SAMPLE.read_bytes()[:-8], "is damaged or cut short"),
        (changed(FACTS + 5, 0) + SAMPLE.read_bytes()[-4:], "is damaged or cut short"),
        (sealed(changed(8, 2)), "has a format newer"),
        (sealed(changed(9, 8)), "belongs to a proof on a board of another size"),
        (sealed(changed(12, 2)), "belongs to a proof of another position"),
        (sealed(changed(FACTS + FACT.size, 2)), "is damaged"),
        (sealed(changed(FACTS + FACT.size + 4, 7)), "is damaged"),
        (sealed(changed(FACTS + 6, 0)), "contradicts what is already proven"),
    ],
    ids=range(11),
)
def test_a_damaged_or_foreign_file_is_refused_by_name(dropfour, begun, contents, cause):
    (begun / "other.proof").write_bytes(contents)
    assert f"other.proof {cause}" in dropfour("prove", "--dir", begun, status=1).stderr
    assert (begun / "main.proof").read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize("job", ["ge", "ge1-", "ge01", "ge99", "ge1-h", "ge1-aaaaaaa", "../x"])
def test_a_name_that_is_no_job_is_refused(dropfour, tmp_path, job):
    assert job in dropfour("prove", "--dir", tmp_path, "--job", job, status=1).stderr
    assert os.listdir(tmp_path) == []

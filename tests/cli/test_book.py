"""Building, resuming, merging and checking books, on small boards."""

import json
import os
import re
import shlex
import signal
import struct
import subprocess
import time
import zlib
from pathlib import Path

import pytest
from conftest import ROOT

SAMPLE = ROOT / "tests" / "data" / "5x4-v1.book"
SAMPLE_SHARD = ROOT / "tests" / "data" / "5x4-d6-2-of-3.shard"
SMALL = ["book", "build", "--size", "5x4", "--memory", "2"]
# Many minutes of work, so that no machine finishes it before a test has stopped it.
LONG = ["book", "build", "--depth", "12", "--shard", "20/64", "--memory", "2", "--threads", "1"]
SHARD_HEADER = 24
UNSOLVED = 0x80


@pytest.fixture(scope="module")
def whole(dropfour, tmp_path_factory) -> Path:
    folder = tmp_path_factory.mktemp("whole")
    dropfour(*SMALL, "--depth", 6, "--threads", 1, "--output", "6.book", cwd=folder)
    assert os.listdir(folder) == ["6.book"]
    return folder / "6.book"


@pytest.fixture
def shards(dropfour, tmp_path) -> list[Path]:
    dropfour(*SMALL, "--depth", 6, "--threads", 3, "--shard", "3,1-2/3", "--dir", tmp_path / "s")
    return sorted((tmp_path / "s").iterdir())


def test_shards_merge_in_any_order_into_the_same_bytes(dropfour, whole, shards, tmp_path):
    assert shards[1].read_bytes() == SAMPLE_SHARD.read_bytes()
    dropfour("book", "merge", *reversed(shards), "--output", tmp_path / "merged.book")
    assert (tmp_path / "merged.book").read_bytes() == whole.read_bytes()


def test_more_shards_than_profiles(dropfour, tmp_path):
    dropfour(*SMALL, "--depth", 1, "--shard", "1-7/7", cwd=tmp_path)
    dropfour("book", "merge", *tmp_path.glob("*.shard"), "-o", tmp_path / "1.book")
    assert re.search(r"1 +5 +0 +3 +2\n", dropfour("book", "verify", tmp_path / "1.book").stdout)


def test_finished_shards_are_not_solved_again(dropfour, shards):
    output = dropfour(*SMALL, "--depth", 6, "--shard", "1-3/3", "--dir", shards[0].parent).stdout
    assert len(re.findall(r"(\d+) of \1 positions, \1 from before\n", output)) == 3


def test_merge_refuses_with_the_cause(dropfour, shards, tmp_path):
    def refusal(*paths) -> str:
        result = dropfour("book", "merge", *paths, "--output", tmp_path / "no.book", status=1)
        assert not (tmp_path / "no.book").exists()
        return result.stderr

    assert "shard 2 of 3 is missing" in refusal(shards[0], shards[2])
    assert "shard 1 of 3 is repeated" in refusal(*shards, shards[0])
    assert "is not a shard" in refusal(SAMPLE)
    assert "No such file" in refusal(tmp_path / "absent")
    for size, depth, piece in [("4x5", 6, "3/3"), ("5x4", 5, "3/3"), ("5x4", 6, "3/4")]:
        other = tmp_path / f"{size}-{depth}"
        dropfour(
            "book", "build", "--size", size, "--depth", depth, "--shard", piece, "--dir", other
        )
        assert "mismatched" in refusal(*shards[:2], *other.iterdir())

    sound = shards[2].read_bytes()
    unsolved = sound[:SHARD_HEADER] + bytes([UNSOLVED]) + sound[SHARD_HEADER + 1 : -4]
    for contents, cause in [
        (sound[:-1], "is truncated"),
        (sound[:30] + bytes([sound[30] ^ 1]) + sound[31:], "is damaged"),
        (sound[:8] + b"\x02" + sound[9:], "newer"),
        (unsolved + struct.pack("<I", zlib.crc32(unsolved)), "is unfinished"),
    ]:
        shards[2].write_bytes(contents)
        assert cause in refusal(*shards)


def test_build_refuses_a_shard_under_the_wrong_name(dropfour, shards):
    shards[0].write_bytes(shards[1].read_bytes())
    result = dropfour(*SMALL, "--depth", 6, "--shard", "1/3", "--dir", shards[0].parent, status=1)
    assert "holds another shard" in result.stderr


def saved_scores(folder: Path) -> dict[int, int]:
    part = folder / "7x6-d12-20-of-64.shard.part"
    scores = part.read_bytes()[SHARD_HEADER:-4] if part.exists() else b""
    return {index: score for index, score in enumerate(scores) if score != UNSOLVED}


def stop_a_long_build(program, folder: Path, stop: signal.Signals, has_enough) -> int:
    with subprocess.Popen([program, *LONG, "--save-every", "0.01", "--dir", folder]) as process:
        while process.poll() is None and not has_enough(saved_scores(folder)):
            time.sleep(0.02)
        process.send_signal(stop)
    return process.returncode


def test_a_stopped_build_goes_on_to_the_scores_of_an_unbroken_one(dropfour, program, tmp_path):
    broken, unbroken = tmp_path / "broken", tmp_path / "unbroken"
    for stop, status in [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 130)] * 2:
        before = saved_scores(broken)
        assert stop_a_long_build(program, broken, stop, before.__ne__) == status
        assert saved_scores(broken).items() > before.items()

    before = saved_scores(broken)
    result = dropfour(*LONG, "--dir", broken, "--stop-after", 0.01, status=1)
    assert "the same command goes on" in result.stderr
    assert f", {len(before)} from before" in result.stdout
    after = saved_scores(broken)
    assert after.items() >= before.items()

    stop_a_long_build(program, unbroken, signal.SIGKILL, lambda saved: saved.keys() >= after.keys())
    assert saved_scores(unbroken).items() >= after.items()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_a_terminated_build_saves_and_a_second_build_is_refused(dropfour, program, tmp_path, stop):
    shard = tmp_path / "7x6-d12-20-of-64.shard"
    with subprocess.Popen([program, *LONG, "--save-every", "9999", "--dir", tmp_path]) as process:
        while process.poll() is None and not any(tmp_path.iterdir()):
            time.sleep(0.02)
        second = dropfour(*LONG, "--dir", tmp_path, "--stop-after", 1, status=None)
        process.send_signal(stop)
    assert f"{shard} is being built by another process" in second.stderr
    assert process.returncode == 130
    assert os.listdir(tmp_path) == [f"{shard.name}.part"]


def test_an_unfinished_shard_goes_on_to_the_same_bytes(dropfour, tmp_path):
    contents = bytearray(SAMPLE_SHARD.read_bytes()[:-4])
    unsolved = range(SHARD_HEADER, len(contents), 3)
    for offset in unsolved:
        contents[offset] = UNSOLVED
    part = tmp_path / f"{SAMPLE_SHARD.name}.part"
    part.write_bytes(contents + struct.pack("<I", zlib.crc32(contents)))

    result = dropfour(*SMALL, "--depth", 6, "--shard", "2/3", cwd=tmp_path)
    assert f", {len(contents) - SHARD_HEADER - len(unsolved)} from before;" in result.stdout
    assert os.listdir(tmp_path) == [SAMPLE_SHARD.name]
    assert (tmp_path / SAMPLE_SHARD.name).read_bytes() == SAMPLE_SHARD.read_bytes()


def test_the_documented_parallel_command(program, whole, tmp_path):
    manual = (ROOT / "docs" / "book.md").read_text()
    script = re.search(r"```sh\n(seq 64 \| parallel.*?)```", manual, re.S)[1]
    for real, small in [(":,one,two", ":"), ("--depth 12", "--size 5x4 --depth 6"), ("8000", "2")]:
        assert real in script
        script = script.replace(real, small)
    script = script.replace("7x6-d12", "5x4-d6").replace("64", "4")
    script = script.replace("dropfour ", shlex.quote(program) + " ")
    environment = {**os.environ, "PARALLEL_HOME": str(tmp_path)}
    for _ in range(2):
        subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=environment, check=True)
        assert (tmp_path / "7x6.book").read_bytes() == whole.read_bytes()
        assert len((tmp_path / "book.log").read_text().splitlines()) == 1 + 4


@pytest.mark.parametrize("depth", [5, 6, 10])
def test_a_cut_book_is_the_book_of_that_depth(dropfour, tmp_path, depth):
    dropfour(*SMALL, "--depth", depth, "--output", "built.book", cwd=tmp_path)
    dropfour("book", "cut", SAMPLE, "--depth", depth, "--output", "cut.book", cwd=tmp_path)
    assert (tmp_path / "cut.book").read_bytes() == (tmp_path / "built.book").read_bytes()


def test_output_follows_links_and_a_dash_is_standard_output(dropfour, program, whole, tmp_path):
    (tmp_path / "books").mkdir()
    (tmp_path / "books" / "link").symlink_to("../6.book")
    for _ in range(2):  # first the target is missing, then it is there
        dropfour("book", "cut", whole, "--depth", 6, "-o", "books/link", cwd=tmp_path)
        assert (tmp_path / "books" / "link").is_symlink()
        assert (tmp_path / "6.book").read_bytes() == whole.read_bytes()
    for command in (["book", "cut", whole], SMALL):
        written = subprocess.check_output([program, *command, "--depth=6", "-o", "-"], cwd=tmp_path)
        assert written == whole.read_bytes()
    assert sorted(os.listdir(tmp_path)) == ["6.book", "books"]


def test_cut_cannot_deepen(dropfour, tmp_path):
    result = dropfour("book", "cut", SAMPLE, "--depth", 11, "-o", tmp_path / "no.book", status=1)
    assert "goes to 10 discs" in result.stderr


def test_info_and_verify(dropfour):
    info = json.loads(dropfour("book", "info", SAMPLE, "--json").stdout)
    assert [info[key] for key in ("format_version", "width", "height", "depth")] == [1, 5, 4, 10]
    assert info["bytes"] == info["bytes_up_to"][10] == SAMPLE.stat().st_size
    assert "Board:   5x4\nDepth:   10 discs\n" in dropfour("book", "info", SAMPLE).stdout
    layers = json.loads(dropfour("book", "verify", SAMPLE, "--json").stdout)["layers"]
    assert layers[10] == {"discs": 10, "won": 36927, "drawn": 29135, "lost": 20358}


def damaged_samples():
    sound = SAMPLE.read_bytes()
    last_size, last_model_size = struct.unpack_from("<II", sound, 12 + 12 * 10)
    model = len(sound) - last_size
    for name, offset, cause in [
        ("magic", 1, "not a dropfour book"),
        ("version", 8, "format version 3, newer"),
        ("width", 9, "damaged in its header"),
        ("directory", 40, "damaged in its header"),
        ("model", model + 9, "damaged in its model for 10 discs"),
        ("index", model + last_model_size, "damaged in page 0 of its scores for 10 discs"),
        ("scores", len(sound) - 1, "of its scores for 10 discs"),
    ]:
        damaged = sound[:offset] + bytes([sound[offset] ^ 2]) + sound[offset + 1 :]
        yield pytest.param(damaged, cause, id=name)
    yield pytest.param(sound[:model], "truncated", id="truncated")
    yield pytest.param(sound + b"\n", "should end after", id="extended")
    yield pytest.param(b"", "empty", id="empty")


@pytest.mark.parametrize(("contents", "cause"), list(damaged_samples()))
def test_a_damaged_book_is_refused_with_the_cause(dropfour, tmp_path, contents, cause):
    path = tmp_path / "bad.book"
    path.write_bytes(contents)
    for command in (["book", "verify"], ["solve", "3", "--size", "5x4", "--book"]):
        result = dropfour(*command, path, status=1)
        assert cause in result.stderr
        assert result.stdout == ""


def test_a_book_of_another_size_is_refused(dropfour):
    assert "5x4" in dropfour("solve", "4", "--book", SAMPLE, status=1).stderr


@pytest.mark.parametrize("shard", ["0/3", "4/3", "1", "1/", "/3", "2-1/3", "1,/3", "1x/3", "1/3x"])
def test_a_malformed_shard_is_wrong_usage(dropfour, tmp_path, shard):
    result = dropfour(*SMALL, "--depth", 4, "--shard", shard, cwd=tmp_path, status=2)
    assert "--shard takes K/N" in result.stderr


def test_an_unwritable_output_is_refused_before_the_work(dropfour, tmp_path):
    for output in (tmp_path / "absent" / "x.book", tmp_path):
        result = dropfour(*SMALL, "--depth", 4, "--output", output, cwd=tmp_path, status=1)
        assert "cannot write" in result.stderr
        assert result.stdout == ""

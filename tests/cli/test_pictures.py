"""`convert --to png` and /board.png, looked at pixel by pixel."""

import struct
import subprocess
import zlib

import pytest
from serving import serving

CELL, MARGIN, LABEL_ROW = 88, 14, 36
FRAME, INK, WHITE = "1d4ea8", "14213d", "ffffff"
DISCS = {0: "f4f6fb", 1: "d62f39", 2: "f6c026"}
BADGES = {"win": "12803c", "draw": "525c70", "loss": "4a1424", None: FRAME}


class Picture:
    def __init__(self, png):
        assert png.startswith(b"\x89PNG\r\n\x1a\n")
        self.width, self.height = struct.unpack(">II", png[16:24])
        data, at = b"", 8
        while at < len(png):
            size, kind = struct.unpack(">I4s", png[at : at + 8])
            data += png[at + 8 : at + 8 + size] if kind == b"IDAT" else b""
            at += size + 12
        assert (at, kind) == (len(png), b"IEND")
        pixels, stride = zlib.decompress(data), 3 * self.width + 1
        assert set(pixels[::stride]) == {0}, "this reader knows no filters"
        self.rows = [pixels[start + 1 : start + stride] for start in range(0, len(pixels), stride)]

    def color(self, x, y):
        return self.rows[y][3 * x : 3 * x + 3].hex()

    def patch(self, column, top, bottom):
        left = 3 * (MARGIN + CELL * column)
        return b"".join(row[left : left + 3 * CELL] for row in self.rows[top:bottom])


def middle(index):
    return MARGIN + CELL * index + CELL // 2


@pytest.fixture(scope="module")
def png(program):
    def make(*arguments, stdin=b""):
        command = [program, "convert", "--to", "png", *arguments]
        return subprocess.run(command, input=stdin, capture_output=True, check=True).stdout

    return make


def marked_cells(picture, width, height):
    cells = [(column, row) for column in range(width) for row in range(height)]
    return [(c, r) for c, r in cells if picture.color(middle(c), middle(height - 1 - r)) == WHITE]


def test_discs_labels_and_the_last_move(png):
    picture = Picture(png("JJA", "--size", "10x4"))
    discs = {(9, 0): 1, (9, 1): 2, (0, 0): 1}
    for column in range(10):
        for row in range(4):
            assert (
                picture.color(middle(column) + 25, middle(3 - row))
                == DISCS[discs.get((column, row), 0)]
            )
    assert marked_cells(picture, 10, 4) == [(0, 0)]
    labels = {picture.patch(column, MARGIN + 4 * CELL, picture.height) for column in range(10)}
    assert len(labels) == 10
    assert all(bytes.fromhex(WHITE) in label for label in labels)


def test_a_board_without_its_moves_shows_no_last_one(png):
    assert marked_cells(Picture(png(stdin=b".....\n.....\n..G..\n..R..\n")), 5, 4) == []


def test_the_winning_line(png):
    between_a2_and_a3 = (middle(0), middle(4) - CELL // 2)
    assert Picture(png("1212121")).color(*between_a2_and_a3) == INK
    assert Picture(png("121212")).color(*between_a2_and_a3) == FRAME


@pytest.mark.parametrize("moves", ["121212", "3333", "start"])
def test_verdicts_are_those_of_analyze_and_the_route_gives_the_same(program, png, moves):
    made = png(moves, "--size", "5x4", "--verdicts")
    picture = Picture(made)
    with serving(program, "--size", "5x4") as server:
        columns = server.ask("analyze", pos=moves)["columns"]
        response = server.fetch(f"/board.png?pos={moves}&verdicts=1")
        assert (response.headers["Content-Type"], response.body) == ("image/png", made)
        assert server.fetch(f"/board.png?pos={moves}").body == png(moves, "--size", "5x4")
    y = MARGIN + 4 * CELL + LABEL_ROW + 46
    for index, column in enumerate(columns):
        assert picture.color(middle(index), y - 31) == BADGES[column["outcome"]]
        assert picture.color(middle(index), y - 39) == (DISCS[1] if column["best"] else FRAME)


def test_what_is_not_proven_is_not_drawn(program):
    options = ["--size", "10x10", "--verdicts", "--time-limit", "0.01"]
    result = subprocess.run([program, "convert", "5", "--to", "png", *options], capture_output=True)
    assert (result.returncode, b"time limit" in result.stderr) == (1, True)
    assert Picture(result.stdout).color(middle(4), MARGIN + 10 * CELL + LABEL_ROW + 15) == INK


def test_refusals(program, dropfour):
    two = subprocess.run([program, "convert", "4", "5", "--to", "png"], capture_output=True)
    assert (two.returncode, two.stdout.count(b"IEND"), b"only one" in two.stderr) == (1, 1, True)
    assert "--to png" in dropfour("convert", "4", "--to", "grid", "--verdicts", status=2).stderr

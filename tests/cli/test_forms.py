"""Every form of input gives the position that it shows."""

import csv
import json
from pathlib import Path

import pytest

SAMPLES = Path(__file__).resolve().parents[1] / "samples"
with (SAMPLES / "expected.tsv").open(newline="") as listing:
    EXPECTED = list(csv.DictReader(listing, delimiter="\t"))

GAME = "62372572451256"
ROWS = ["0000000", "0000000", "0200000", "0200100", "0100221", "1211212"]
BOARD = [[int(cell) for cell in row] for row in ROWS]
FLAT = [cell for row in BOARD for cell in row]


def drawn(symbols, between="", line="{}", rows=ROWS):
    """The rows with symbols for empty, red and gold; `line` may use the row's number {n}."""
    return "".join(
        line.format(between.join(symbols[int(cell)] for cell in row), n=len(rows) - index) + "\n"
        for index, row in enumerate(rows)
    )


@pytest.fixture
def read(dropfour):
    def records(text, *options):
        output = dropfour("convert", "--json", *options, stdin=text).stdout
        return [json.loads(line) for line in output.splitlines()]

    return records


@pytest.mark.parametrize("sample", EXPECTED, ids=lambda sample: sample["file"])
def test_samples_give_their_expected_result(dropfour, sample):
    refused = sample["result"] == "refused"
    result = dropfour("solve", "--file", SAMPLES / sample["file"], status=int(refused))
    scores = " ".join(line.split()[1] for line in result.stdout.splitlines())
    assert scores == ("" if refused else sample["result"])
    if refused:
        assert sample["note"].replace("names the 0 and suggests ", "") in result.stderr


GAMES = [
    "fbcgbegbdeabef",
    "F, B, C, G, B, E, G, B, D, E, A, B, E, F",
    "6-2-3-7-2-5-7-2-4-5-1-2-5-6",
    "6 → 2 → 3 -> 7 - 2;5|7/2\t4 5 1 2 5 6.",
    "62 37 25 72 45 12 56",
    f'"{GAME}"',
    f"{GAME} -3",
    f"{GAME},4",
    f"{GAME}  # a comment",
    f"Moves: {GAME}",
    f"3. {GAME}",
    f"```\n{GAME}\n```",
    f"Friday game\n{GAME}",
    f"# exported\n\n\x1b[1m{GAME}\x1b[0m\u00a0",
    "６２３７２５７２４５１２５６",
    "f1b1c1g1b2e1g2b3d1e2a1b4e3f2",
    "1.F1 B1 2.C1 G1! 3.B2 E1? 4.G2 B3 5.D1 E2 6.A1 B4 7.E3 F2 *",
    '[Event "Club"]\n\n1. f1 b1\n2. c1 g1\n3. b2 e1\n4. g2 b3\n5. d1 e2 6. a1 b4 7. e3 f2 1-0',
    "1) 6 2 2) 3 7 3) 2 5 4) 7 2 5) 4 5 6) 1 2 7) 5 6",
    "".join(f"{number}) {move}\n" for number, move in enumerate(GAME, 1)),
    f"See <https://example.org/?lang=en&amp;pos={GAME}#board>.",
    f"[game](https://example.org/?pos={GAME})",
    "?pos=6%2C2%2C3+7+2+5+7+2+4+5+1+2+5+6",
    json.dumps([int(move) for move in GAME]),
    json.dumps([float(move) for move in GAME], indent=1),
    json.dumps(list("FBCGBEGBDEABEF")),
    json.dumps([GAME]),
    json.dumps({"name": "a } in “text”", "moves": int(GAME)}, ensure_ascii=False),
    json.dumps([{"moves": GAME, "board": BOARD}], indent=2),
    json.dumps({"moves": [{"column": letter} for letter in "FBCGBEGBDEABEF"]}),
    f"moves\n{GAME}",
    f"id\tMove List\n7\t{GAME}.0",
    f"Report,,\nExported,2031-05-04,\n,,\nid,Moves (1-7),note\n7,{GAME},\n",
    'sep=;\nname;moves\n"a;\nb";6,2372572451256E+13',
    f'name,moves\n#1,"{list(map(int, GAME))}"',
    f"| name | moves |\n|---|---|\n| a | {GAME} |",
    f"name,link\na,https://example.org/?pos={GAME}",
]


@pytest.mark.parametrize("text", GAMES)
def test_games(read, text):
    (record,) = read(text)
    assert (record["moves"], record["history"]) == (GAME, True)


BOARDS = [
    drawn(".XO"),
    drawn(".xo", " "),
    drawn("_RY", " "),
    drawn("-RG"),
    drawn("-XO", " "),
    drawn("ORY"),
    drawn(".X0"),
    drawn(".XO", line="{}\n"),
    drawn("012"),
    drawn("012", ","),
    drawn("012", ";", "{};"),
    drawn("012", "\t"),
    drawn(["", "R", "Y"], ","),
    drawn(["0", "1", "-1"], " "),
    drawn(["0", "1", "−1"], "  "),
    drawn("012", ", ", "[{}]"),
    drawn(["' '", "'X'", "'O'"], ", ", "[{}]"),
    drawn(" XO", "][", "[{}]"),
    drawn(" XO", "|", "|{}|"),
    drawn(" XO", " | ", " {} "),
    drawn(" XO", "", "|{}|") + "+-------+\n",
    drawn(" XO", " ", "| {} |") + "-----------------\n  1 2 3 4 5 6 7\n",
    drawn("_XO", "|", "|{}|"),
    "-------\n" + drawn(".XO") + "-------\n",
    "1234567\n" + drawn(".XO"),
    "0 1 2 3 4 5 6\n" + drawn("012", " "),
    "  a b c d e f g\n" + drawn(".XO", " ", "{n} {}"),
    drawn("012", " ", "{n} {} {n}"),
    drawn(".XO", "", "{n} {}") + "  ABCDEFG\n",
    drawn(".RG", " ", "{n:2} | {} |") + "     A B C D E F G\n\nRed to move: win in 11.\n",
    drawn(" XO", " | ", "{n} | {} |\n  +---+---+---+---+---+---+---+"),
    "┌─┬─┬─┬─┬─┬─┬─┐\n" + drawn(" ●○", "│", "│{}│") + "└─┴─┴─┴─┴─┴─┴─┘\n",
    "|A|B|C|D|E|F|G|\n|-|-|-|-|-|-|-|\n" + drawn(" RY", "|", "|{}|"),
    "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n" + drawn("⚫🔴🟡"),
    drawn(["⚪️", "🔴", "🔵"], " "),
    drawn("🔵🔴🟡"),
    drawn("⬜🟥🟨"),
    drawn([".", "\x1b[31mX\x1b[0m", "\x1b[33mO\x1b[0m"], " "),
    "Board\n" + drawn(".XO"),
    "my game\n=======\n\n" + drawn(".XO"),
    "X to move\n" + drawn(".XO"),
    drawn(".XO", line="{}/").replace("\n", "")[:-1],
    "".join(ROWS),
    ",".join(map(str, FLAT)),
    json.dumps(FLAT),
    json.dumps(BOARD),
    json.dumps(BOARD, indent=2),
    json.dumps([[[None, "red", "yellow"][cell] for cell in row] for row in BOARD]),
    json.dumps(drawn(".XO").split()),
    json.dumps({"board": drawn("⚪🔴🟡")}),
    json.dumps({"observation": {"board": FLAT, "mark": 1}, "configuration": {"inarow": 4}}),
    str({"board": FLAT, "mark": 1, "step": None}),
    "// exported\n" + json.dumps({"board": FLAT})[:-1] + ",}",
    "[" + drawn(["0.", "1.", "2."], " ", " [{}]").strip() + "]",
    "array([" + drawn([" 0", " 1", "-1"], ", ", "[{}],").strip() + "], dtype=int8)",
    "[" + " ".join(map(str, FLAT[:37])) + "\n " + " ".join(map(str, FLAT[37:])) + "]",
    f'id,board\n1,"{FLAT}"',
    "id,board\n1," + "".join(ROWS),
    json.dumps({"board": "".join(ROWS)}),
    ",".join(f"{column}{row}" for column in "abcdefg" for row in range(1, 7))
    + ",class\n"
    + (SAMPLES / "uci.data").read_text(),
]


@pytest.mark.parametrize("text", BOARDS)
def test_boards(read, text):
    (record,) = read(text)
    assert (record["board"], record["first"], record["history"]) == (BOARD, "red", False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(read, encoding, line_end):
    text = f"Friday game\n{drawn('⚪🔴🟡')}\n{GAME}".replace("\n", line_end)
    assert [record["board"] for record in read(text.encode(encoding))] == [BOARD, BOARD]


@pytest.mark.parametrize("title", ["", "Connect-4 data\n"])
def test_a_file_of_several_uci_rows(read, title):
    rows = title + 3 * (SAMPLES / "uci.data").read_text()
    assert [record["board"] for record in read(rows)] == 3 * [BOARD]


def test_forms_mix_in_one_stream(read):
    text = f"44\n{drawn('.XO')}\nGame two\n{drawn('012', ' ')}\n{json.dumps(BOARD)}\nstart\n?pos=4"
    assert [len(record["moves"]) for record in read(text)] == [2, 14, 14, 14, len("start"), 1]


@pytest.mark.parametrize(
    ("text", "options", "moves"),
    [
        ("4453 2\n7 2", [], ["4453", "7"]),
        ("4 4 5\n7 2", [], ["445", "72"]),
        ("7 2", ["--from", "moves"], ["72"]),
        ("44 53", ["--from", "moves"], ["4453"]),
        ("7 2\n\n", ["--from", "pons"], ["7", "start"]),
        ("7 -2\n7 0\n7 12\n4,4", [], ["7", "7", "7", "44"]),
        ("4453,1\n4,4", [], ["4453", "4"]),
        ("4,4", [], ["44"]),
        ("3340\n?pos=4451", ["--zero-based"], ["3340", "3340"]),
        ("10 1 10\nJAJ\n10", ["--size", "10x4"], ["JAJ", "JAJ", "J"]),
        ("1212\n1122\n2121\n2211", [], ["1212", "1122", "2121", "2211"]),
        ("1. 4453\n2. 4455", [], ["4453", "4455"]),
        ("[[4, 4], [1, 2, 3]]", [], ["44", "123"]),
        ("id,line\n1,44", ["--column", "line"], ["44"]),
        ("moves,x\n44,1\nmoves,x\n45,2", [], ["44", "45"]),
    ],
)
def test_lines_of_moves(read, text, options, moves):
    assert [record["moves"] for record in read(text, *options)] == moves


def test_an_argument_of_two_columns_is_two_moves(dropfour):
    assert dropfour("convert", "7 2", "", "--to", "moves").stdout == "72\nstart\n"


def test_a_full_board_of_digits_is_a_grid_and_says_so(dropfour):
    game = "211131416572345677654327654322345677654321"
    board = json.loads(dropfour("convert", game, "--json").stdout)["board"]
    result = dropfour("convert", "--json", stdin=drawn("012", rows=board))
    assert json.loads(result.stdout)["board"] == board


def test_grids_and_links_carry_their_size(dropfour, read):
    assert "5 columns and 4 rows" in dropfour("solve", stdin=".....\n" * 3 + "..x..").stderr
    (record,) = read("?pos=99&size=9x5&first=gold")
    assert (record["width"], record["height"], record["first"]) == (9, 5, "gold")


def test_equal_counts_are_red_to_move_unless_told_otherwise(dropfour, read):
    text = ".......\n" * 5 + "..XO...\n"
    assert "--first gold" in dropfour("convert", "--json", stdin=text).stderr
    assert read(text)[0]["moves"] == "34"
    assert read(text, "--first", "gold")[0]["moves"] == "43"
    assert read(text + "O to move")[0]["moves"] == "43"
    assert read("Gold began\n" + text, "--first", "red")[0]["moves"] == "34"


def test_equal_counts_that_only_gold_can_have_begun(read):
    (record,) = read(".......\n" * 4 + "...X...\n...O...\n")
    assert (record["moves"], record["first"]) == ("44", "gold")


def test_every_ply_of_a_replay(read):
    records = read((SAMPLES / "kaggle-replay.json").read_text(), "--every-ply")
    assert [record["moves"] for record in records] == ["start"] + [GAME[:n] for n in range(1, 15)]


def test_a_board_has_no_earlier_plies(read):
    assert len(read(drawn(".XO"), "--every-ply")) == 1


def test_a_worked_out_order_stays_labelled(dropfour, read):
    as_json = dropfour("convert", "--json", stdin=drawn(".XO"))
    assert "worked out" in as_json.stderr
    assert not read(as_json.stdout)[0]["history"]
    assert not read(dropfour("solve", "--csv", stdin=drawn(".XO")).stdout)[0]["history"]


def two_discs(left, right):
    return ".......\n" * 5 + f"..{left}{right}...\n"


@pytest.mark.parametrize(
    "text",
    [
        two_discs("0", "1") + "1 to move",
        two_discs("2", "1") + "1 to move",
        two_discs("Y", "O") + "O to move",
        two_discs("Y", "O") + "O began",
        two_discs("G", "Y") + "Gold began",
        two_discs("X", "O") + "It's O's turn",
        "Current player: O\n" + two_discs("X", "O"),
        json.dumps({"board": two_discs("X", "O"), "to_move": "O"}),
        json.dumps({"board": two_discs("0", "1").split(), "to_move": 1}),
    ],
)
def test_the_player_that_is_named_owns_the_disc_in_d(read, text):
    assert [record["moves"] for record in read(text)] == ["43"]


@pytest.mark.parametrize("text", ["moves,size\n88,8x7", "Width;Height;moves\n8;7;88"])
def test_a_table_may_give_the_size(read, text):
    (record,) = read(text)
    assert (record["moves"], record["width"], record["height"]) == ("88", 8, 7)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("?pos=4453,1", "every number was read as a move"),
        ("4453-2", "every number was read as a move"),
        ("4453 1 2 3 4 5 6 7", "every number was read as a move"),
        ("moves,sequence\n4,4453", "--column names another"),
        (json.dumps({"board": two_discs(1, 2).split(), "turn": 2}), "not a count"),
    ],
)
def test_a_doubtful_reading_is_noted(dropfour, text, note):
    assert note in dropfour("convert", "--json", stdin=text).stderr


def test_unquoted_moves_are_noted(dropfour):
    assert "each argument" in dropfour("convert", 4, 4, 5, "--json").stderr
    assert not dropfour("convert", 4, 44, "--json").stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(4,1) (4,2) (5,1)", "cells or moves"),
        ('{"moves": "44", "size": [8, 7]}', "columns or the rows first"),
        (".......\n" * 4 + "...O. ..\n..OXX..", "row 5 from the top"),
        ("○ ○ ○ ○ ○ ○ ○\n" * 4 + "○ ○ ○ ◐ ○ ○ ○\n○ ○ ◐ ● ● ○ ○", "say which with --first"),
    ],
)
def test_what_would_be_misread_gets_one_refusal(dropfour, text, cause):
    result = dropfour("convert", "--to", "moves", stdin=text, status=1)
    (refusal,) = result.stderr.splitlines()
    assert (result.stdout, cause in refusal) == ("", True)


def test_a_title_may_touch_a_small_grid(read):
    grid = "....\n" * 3 + ".X..\n"
    assert [record["moves"] for record in read(grid + "Game two\n" + grid)] == ["2", "2"]


def test_a_slip_in_the_first_scored_line_spoils_no_other(dropfour):
    result = dropfour("convert", "--to", "moves", stdin='"4483",1\n"4453",2', status=1)
    assert (result.stdout, "no column 8" in result.stderr) == ("4453\n", True)

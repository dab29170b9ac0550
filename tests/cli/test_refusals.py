"""Bad input is refused with its cause and place, and the rest is still answered."""

import gzip
import json
import random
from pathlib import Path

import pytest

SAMPLES = Path(__file__).resolve().parents[1] / "samples"
EMPTY = ".......\n"
REPLAY = (SAMPLES / "kaggle-replay.json").read_text()

REFUSALS = [
    ("44x3", "line 1: move 3: 'x' is not a column"),
    ("448", "move 3: there is no column 8, only 1 to 7"),
    ("4453 bad", "move 5: '4453 bad' mixes letters and numbers"),
    ("4 12 3", "move 2: there is no column 12"),
    ("44é", "move 3: 'é' is not a column"),
    ("44\x1b]0;", "'<U+001B>'"),
    ("hello", "move 1: 'h' is not a column"),
    ("Friday game", "move 2: 'r' is not a column"),
    ("4453 -3 -2 1", "move 5: '-' is not a column"),
    ("7 2", "--from moves or --from pons"),
    ("1. d1 d2 4. c1", "move 3: the number '4.' is out of step"),
    ("https://example.org/", "no pos="),
    ("?pos=44&size=11x6", "from 4x4 to 10x10"),
    ("?pos=44&first=green", "red or gold, not 'green'"),
    ("..xx...\n" + EMPTY * 5, "C6 floats: the board looks upside down"),
    (EMPTY * 4 + "oooo...\nxxxx...", "two winners"),
    (EMPTY * 4 + "ooo....\nxxxx.oo", "play went on after red made four in a row from A1"),
    (EMPTY * 5 + "..xz...", "cell D1 holds 'z'"),
    (EMPTY * 5 + "rrxoo..", "cell C1 holds 'x', which is a third kind"),
    (EMPTY * 5 + "..xo..", "row 6 from the top has 6 cells, but the top row has 7"),
    (EMPTY * 2 + "...x...", "the board is 7x3, but the board size must be from 4x4 to 10x10"),
    ("...........\n" * 6, "the board is 11x6"),
    (json.dumps([0] * 41), "has 41 cells, but 7x6 takes 42"),
    (json.dumps([[0] * 7] * 5 + [[0] * 6]), "row 6 from the top has 6 cells"),
    (json.dumps({"board": [0] * 41 + [3]}), "cell G1 holds '3'"),
    (json.dumps({"moves": "4", "board": [0] * 42}), "disagree on cell D1"),
    (json.dumps({"moves": [4, None]}), "move 2: null is not a column"),
    ('{"name": "x"}', 'no "moves", "board" or "steps"'),
    ('{"board": [0, 0,', "the JSON is cut off"),
    ('{\n"moves" "44"}', "no colon after a key, on line 2"),
    (REPLAY[:-200], "the JSON is cut off"),
    (REPLAY.replace('"inarow": 4', '"inarow": 5'), "needs 5 in a row"),
    (REPLAY.replace('"action": 5', '"action": 4', 1), "after move 1 the board and the moves"),
    ("[" * 100_000, "nested deeper than the limit of 64"),
    ("id,round,result\n1,4,3", "no column headed 'moves'; name the column of positions"),
    ("moves,moves\n4,5", "2 columns are headed like 'moves'"),
    ("id,moves\n1,6.23726E+13", "line 2: '6.23726E+13' is a rounded number"),
    ("id,moves\n1,4,4,5", "4 fields, but there are 2 headings"),
    ("id,moves\n1,", "the row has no position"),
    ('id,moves\n"1,44', "a quote is not closed"),
    ("id,moves\n" + "x," * 5000, "limit of 4096 fields"),
    (gzip.compress(b"44\n"), "binary file"),
    (b"PK\x03\x04 a workbook", "save it as CSV"),
    (random.Random(1).randbytes(5000), "binary file"),
    (bytes(5000), "binary file"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_refusal_names_the_cause(dropfour, text, cause):
    result = dropfour("convert", "--json", stdin=text, status=1)
    (message,) = [line for line in result.stderr.splitlines() if ": note: " not in line]
    assert cause in message
    refusal = json.loads(result.stdout)
    assert message == f"dropfour: line {refusal['line']}: {refusal['error']}"


def test_options_that_the_input_contradicts(dropfour):
    grid = EMPTY * 5 + "...x..."
    assert "given as 8x6" in dropfour("solve", "--size", "8x6", stdin=grid, status=1).stderr
    assert "red must have" in dropfour("solve", "--first", "gold", stdin=grid, status=1).stderr


@pytest.mark.parametrize(
    ("lines", "bad_line"),
    [
        (["oops", "41", "42"], 1),
        (["4,four", "4,1", "4,2"], 1),
        (["41", "Not a position", "42"], 2),
        (["41", "0120", "42"], 2),
        (["41", "\0\1\2\3", "42"], 2),
        (["41", "4" * (17 << 20), "42"], 2),
        (['{"moves": "41"}', '{"moves": [4,', '{"moves": "42"}'], 2),
        (["[", '{"moves": "41"},', '{"moves": "49"},', '{"moves": "42"}', "]"], 3),
        (["id,moves", "a,41", '"b,44', "c,42"], 3),
    ],
    ids=range(9),
)
def test_the_other_records_are_answered(dropfour, lines, bad_line):
    result = dropfour("convert", "--to", "moves", stdin="\n".join(lines), status=1)
    assert result.stdout == "41\n42\n"
    (message,) = result.stderr.splitlines()
    assert message.startswith(f"dropfour: line {bad_line}: ")


def test_a_document_past_the_limit(dropfour, tmp_path):
    path = tmp_path / "large.json"
    path.write_text("[\n" + f'"{"4" * 1000}",\n' * 17_000)
    assert "limit of 16 MiB" in dropfour("solve", "--file", path, status=1).stderr


def test_files_that_cannot_be_read(dropfour, tmp_path):
    assert "No such file" in dropfour("solve", "--file", tmp_path / "none", status=1).stderr
    assert "Is a directory" in dropfour("solve", "--file", tmp_path, status=1).stderr
    assert "use --file" in dropfour("solve", SAMPLES / "digits.txt", status=1).stderr
    assert "digits.txt" in dropfour("solve", "4", "--book", SAMPLES / "digits.txt", status=1).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("frobnicate", "no command 'frobnicate'"),
        ("solve --fast", "no option --fast"),
        ("solve -z", "no option -z"),
        ("solve --threads", "--threads needs a value"),
        ("solve --threads 0", "from 1 to 256, not '0'"),
        ("solve --memory 99999999999999999999", "--memory takes a whole number"),
        ("solve --time-limit nan", "--time-limit takes a number of seconds"),
        ("solve --time-limit=-1", "--time-limit takes a number of seconds"),
        ("solve --size 3x9", "from 4x4 to 10x10"),
        ("solve --first blue", "red or gold"),
        ("solve --variant turbo", "plain"),
        ("solve --json=yes", "takes no value"),
        ("solve --json --csv", "exclude each other"),
        ("solve --book a --no-book", "exclude each other"),
        ("solve 44 --file a", "not both"),
        ("analyze 4 4", "one argument too many"),
        ("convert 44", "needs --to"),
        ("convert 44 --to grid --threads 2", "does not take --threads"),
        ("generate --count 1", "needs --discs"),
        ("generate --count 1 --discs 42", "at most 41 discs"),
    ],
)
def test_wrong_usage(dropfour, arguments, cause):
    result = dropfour(*arguments.split(), status=2)
    (message,) = result.stderr.splitlines()
    assert cause in message
    assert result.stdout == ""

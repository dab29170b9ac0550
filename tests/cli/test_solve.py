"""The answers of solve, analyze, convert, generate and bench."""

import csv
import io
import json
from xml.etree import ElementTree

import pytest

GAME = "62372572451256"
FULL_COLUMN = "6237257245125622"
DRAWN_4X4 = "1234123421432143"


def test_scores(dropfour):
    games = [GAME, "1212121", "121212", "226744515337", "475772722323"]
    scores = [4, -18, 18, 7, 4]
    expected = "".join(f"{game} {score}\n" for game, score in zip(games, scores, strict=True))
    assert dropfour("solve", *games).stdout == expected
    assert dropfour("solve", "-w", *games).stdout.split()[1::2] == ["1", "-1", "1", "1", "1"]


def test_each_column_scores_the_opposite_of_its_position(dropfour):
    columns = dropfour("solve", "-a", FULL_COLUMN).stdout.split()[1:]
    assert columns.pop(1) == "-1000"
    after = dropfour("solve", *(FULL_COLUMN + column for column in "134567")).stdout.split()[1::2]
    assert [int(score) for score in columns] == [-int(score) for score in after]


def test_pons_takes_a_blank_line_for_the_empty_board(dropfour):
    result = dropfour("solve", "--from", "pons", "--size", "4x4", stdin="\n1 0\n")
    assert result.stdout == " 0\n1 0\n"


def test_zero_based_in_and_out(dropfour):
    assert (
        dropfour("solve", "--zero-based", "ABABAB", "0101010").stdout == "010101 18\n0101010 -18\n"
    )


def test_options_may_come_before_the_command(dropfour):
    assert dropfour("--size=6x4", "solve", "start").stdout == "start -1\n"


def test_json_has_one_object_for_each_record(dropfour):
    result = dropfour("solve", "--json", stdin=f"{GAME}\n\n49\n1212121\n", status=1)
    good, bad, over = map(json.loads, result.stdout.splitlines())
    assert (good["line"], good["score"], good["outcome"], good["in"]) == (1, 4, "win", 11)
    assert bad == {"line": 3, "error": "move 2: there is no column 9, only 1 to 7"}
    assert (over["over"], over["winner"], over["score"]) == (True, "red", -18)


def test_csv_keeps_other_columns_and_refused_rows(dropfour):
    table = (
        f'Name;Moves;score\n"a;""b""\nc";{FULL_COLUMN};-5\nRenée;49;x\n=1+cmd;121212;\nd;4;4;5\n'
    ).encode("cp1252")
    result = dropfour("solve", "--csv", stdin=table, status=1)
    assert result.stdout[0] == "\ufeff"  # or Excel would not take it for UTF-8
    good, bad, formula, long = csv.DictReader(io.StringIO(result.stdout[1:]), delimiter=";")
    scores = dropfour("solve", "-a", FULL_COLUMN).stdout.replace("-1000", "").rstrip().split(" ")
    assert [good[f"score_{column}"] for column in "abcdefg"] == scores[1:]
    assert (good["Name"], good["score"], good["error"]) == ('a;"b"\nc', "-5", "")
    assert (bad["Name"], bad["Moves"], bad["new_score"]) == ("Renée", "49", "")
    assert "no column 9" in bad["error"]
    assert (formula["Name"], formula["new_score"], formula["outcome"]) == ("'=1+cmd", "18", "win")
    assert long["score"] == "4;5"


@pytest.mark.parametrize("separator", [",", ";", " "])
def test_csv_keeps_uci_rows_and_their_class(dropfour, separator):
    cells = "xbbbbboxoobbxbbbbbxbbbbbooxbbbxobbbboxbbbb"
    rows = [[*cells[:-1], "q", "loss"], [*cells, "win"]]
    data = "".join(separator.join(row) + "\n" for row in rows)
    output = dropfour("solve", "--csv", stdin=data, status=1).stdout
    bad, good = csv.DictReader(io.StringIO(output), delimiter=separator.strip() or ",")
    assert [list(row.values())[:43] for row in (bad, good)] == rows
    assert (bad["class"], bad["score"], "G6" in bad["error"]) == ("loss", "", True)
    assert (good["a1"], good["class"], good["score"]) == ("x", "win", "4")
    assert dropfour("solve", stdin=output, status=1).stdout.split()[1:] == ["4"]


def test_csv_of_a_table_without_rows_has_its_headings(dropfour):
    assert dropfour("solve", "--csv", stdin="id;moves\n").stdout.startswith("id;moves;score;")


def test_csv_of_every_ply(dropfour):
    result = dropfour("solve", "--csv", "--every-ply", "--size", "4x4", stdin="id,moves\na,12")
    rows = csv.DictReader(io.StringIO(result.stdout))
    assert [(row["id"], row["ply"]) for row in rows] == [("a", "0"), ("a", "1"), ("a", "2")]


def test_a_time_limit_gives_bounds_and_no_score(dropfour):
    arguments = ["solve", "start", "ABABAB", "--size", "10x10", "--time-limit", "0.05"]
    result = dropfour(*arguments, status=1)
    assert result.stdout == "ABABAB 47\n"
    assert "position 1: the time limit was reached; the score is from -" in result.stderr
    unfinished = json.loads(dropfour(*arguments, "--json", status=1).stdout.splitlines()[0])
    assert unfinished["score"] is None
    assert unfinished["lower"] < unfinished["upper"]


def test_analyze_in_words(dropfour):
    lines = dropfour("analyze", "12121").stdout.splitlines()
    assert " 2 | R G . . . . . |" in lines
    assert "  B  Trap: loss in 1" in lines
    assert [line[2] for line in lines if "[Best]" in line] == ["A"]
    assert lines[-1].startswith("Best line: A ")


@pytest.mark.parametrize(
    ("arguments", "ending"),
    [
        (["112244553"], "Red has won with A1 B1 C1 D1 E1."),
        (["1212121", "--first", "gold"], "Gold has won with A1 A2 A3 A4."),
        ([DRAWN_4X4, "--size", "4x4"], "a draw."),
    ],
)
def test_analyze_a_finished_game(dropfour, arguments, ending):
    assert dropfour("analyze", *arguments).stdout.endswith(f"The game is over: {ending}\n")


def test_analyze_json(dropfour):
    analysis = json.loads(dropfour("analyze", FULL_COLUMN, "--json").stdout)
    assert (analysis["moves"], analysis["to_move"]) == (FULL_COLUMN, "red")
    assert (analysis["over"], analysis["winner"]) == (False, None)
    full = analysis["columns"].pop(1)
    assert (full["column"], full["score"], full["outcome"], full["in"]) == ("B", None, None, None)
    assert analysis["score"] == max(column["score"] for column in analysis["columns"])
    for column in analysis["columns"]:
        assert column["best"] == (column["score"] == analysis["score"])
    letters = dropfour("convert", FULL_COLUMN, "--to", "letters").stdout.strip()
    end = json.loads(dropfour("solve", "--json", letters + "".join(analysis["best_line"])).stdout)
    assert end["over"]
    assert abs(end["score"]) == abs(analysis["score"])


@pytest.mark.parametrize(
    ("form", "text"),
    [
        ("moves", "2234"),
        ("letters", "BBCD"),
        ("cells", "1. b1 b2 2. c1 d1"),
        ("grid", ". . . .\n. . . .\n. R . .\n. G G R\nGold began"),
        ("emoji", "⚪⚪⚪⚪\n⚪⚪⚪⚪\n⚪🔴⚪⚪\n⚪🟡🟡🔴\nGold began"),
        ("link", "?pos=2234&first=gold&size=4x4"),
    ],
)
def test_convert(dropfour, form, text):
    result = dropfour("convert", "2234", "--size", "4x4", "--first", "gold", "--to", form)
    assert result.stdout == text + "\n"


def test_svg_shows_the_discs_and_the_winning_line(dropfour):
    picture = ElementTree.fromstring(dropfour("convert", "1212121", "--to", "svg").stdout)
    fills = [circle.get("fill") for circle in picture.findall("{*}circle")]
    assert sorted(fills.count(fill) for fill in set(fills)) == [3, 4, 35]
    assert len(picture.findall("{*}line")) == 1


def test_generate_is_seeded_distinct_and_scored(dropfour):
    arguments = ["generate", "--discs", 30, "--count", 200, "--seed"]
    lines = dropfour(*arguments, 1).stdout
    assert lines == dropfour(*arguments, 1, "--threads", 1).stdout != dropfour(*arguments, 2).stdout
    assert dropfour("solve", stdin=lines).stdout == lines
    records = map(json.loads, dropfour("convert", "--json", stdin=lines).stdout.splitlines())
    assert len({str(record["board"]) for record in records if len(record["moves"]) == 30}) == 200


def test_generate_finds_every_position_and_says_when_they_run_out(dropfour):
    sequences = "\n".join(f"{n:05}" for n in range(44445) if set(f"{n:05}") <= set("1234"))
    records = dropfour("convert", "--json", "--size", "4x4", stdin=sequences, status=1).stdout
    boards = {str(json.loads(line).get("board")) for line in records.splitlines()} - {"None"}
    result = dropfour("generate", "--size", "4x4", "--discs", 5, "--count", 1000, status=1)
    assert len(result.stdout.splitlines()) == len(boards)
    assert f"only {len(boards)} of this kind exist" in result.stderr


def test_bench_signature_repeats(dropfour):
    first, second = (json.loads(dropfour("bench", "--size", "5x4", "--json").stdout) for _ in "ab")
    assert first["signature"] == second["signature"] == first["nodes"] > 0


def test_bench_signature_is_the_recorded_one(dropfour):
    """A commit that changes the search changes this number, and says so."""
    assert json.loads(dropfour("bench", "--json").stdout)["signature"] == 2666862


def test_version_names_variants_that_agree(dropfour):
    variants = dropfour("--version").stdout.split("runs: ")[1].split(")")[0].split()
    assert "plain" in variants
    for variant in variants:
        assert dropfour("solve", GAME, "--variant", variant).stdout == f"{GAME} 4\n"


def test_every_command_has_help_that_fits_a_terminal(dropfour):
    listing = dropfour("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    for name in (line.split()[0] for line in listing.splitlines()):
        lines = dropfour(name, "--help").stdout.splitlines()
        assert lines[0].startswith(f"Usage: dropfour {name}")
        assert max(map(len, lines)) <= 80, name

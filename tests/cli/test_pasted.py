"""The samples in tests/pasted, and what spreadsheets and other solvers write."""

import csv
import io
import json
from pathlib import Path

import pytest

TO_MOVES = ("convert", "--to", "moves")
PASTED = Path(__file__).resolve().parents[1] / "pasted"
SAMPLES = list(csv.DictReader((PASTED / "expected.tsv").read_text().splitlines(), delimiter="\t"))


def scores(result):
    return [str(json.loads(line).get("score")) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["file"])
def test_a_pasted_sample_gets_its_score(dropfour, sample):
    result = dropfour("solve", "--json", stdin=(PASTED / sample["file"]).read_bytes(), status=None)
    expected, _, may_refuse = sample["result"].partition(" or ")
    if not (may_refuse and result.returncode):
        assert (result.returncode, scores(result)) == (0, expected.split()), result.stderr


@pytest.mark.parametrize("count", [2, 4])
def test_boards_of_one_disc_are_no_planes(dropfour, count):
    boards = [[[0] * 7] * 5 + [[int(i == column) for i in range(7)]] for column in range(count)]
    drawn = "\n\n".join("\n".join(" ".join(map(str, row)) for row in board) for board in boards)
    for text in (json.dumps(boards), "\n".join(map(json.dumps, boards)), drawn):
        result = dropfour(*TO_MOVES, stdin=text)
        assert result.stdout.split() == list("1234"[:count])
    assert ("head the second 'Gold:'" in result.stderr) == (count == 2)


@pytest.mark.parametrize("game", ["A", "12", "3-2", "2 - 1"])
@pytest.mark.parametrize("form", ["{game}\n{grid}", "{grid}\n{game}", "{game}\n\n{grid}"])
def test_a_short_game_that_touches_a_board_gets_a_note(dropfour, game, form):
    text = form.format(game=game, grid=".......\n" * 5 + "...X...")
    result = dropfour(*TO_MOVES, stdin=text)
    assert len(result.stdout.split()) == 2
    assert (f"'{game}' is right beside a board" in result.stderr) == ("\n\n" not in form)


@pytest.mark.parametrize("remark", ["> 4", "4?", "12/26/25"])
def test_a_remark_that_could_be_a_game_is_skipped_with_a_note(dropfour, remark):
    result = dropfour(*TO_MOVES, stdin=".......\n" * 5 + f"...X...\n{remark}\n")
    assert result.stdout == "4\n"
    assert f"skipped the text from '{remark}'" in result.stderr


def test_two_grids_of_one_disc_stay_apart_before_another_record(dropfour):
    red, gold = (".......\n" * 5 + row for row in ("...X...", "....O.."))
    assert dropfour(*TO_MOVES, stdin=f"{red}\n\n{gold}\n\n44").stdout.split() == ["4", "5", "44"]


def test_two_grids_of_one_disc_stay_apart_before_an_empty_one(dropfour):
    text = "\n\n".join("0000000\n" * 5 + row for row in ("0001000", "0000100", "0000000"))
    assert dropfour(*TO_MOVES, stdin=text).stdout.split() == ["4", "5", "start"]


@pytest.mark.parametrize("board", ["......./" * 5 + "..XO...", '{"moves": "45"}'])
def test_a_link_is_its_moves_whatever_else_it_holds(dropfour, board):
    assert dropfour(*TO_MOVES, stdin=f"?pos=445&board={board}").stdout == "445\n"


@pytest.mark.parametrize(
    "board", [[[0] * 7] * 5 + [[0, 0, 0, 1, 0, 0, 0]], [0] * 38 + [1, 0, 0, 0]]
)
def test_a_json_board_may_lack_a_comma(dropfour, board):
    text = json.dumps(board).replace("1,", "1")
    assert dropfour(*TO_MOVES, stdin=text).stdout == "4\n"


def test_grids_of_one_red_disc_stay_apart_and_in_order(dropfour):
    games = ["4", "5", "start", "4453", "1"]
    grids = dropfour("convert", "--to", "grid", stdin="\n".join(games)).stdout
    read = dropfour("convert", "--to", "grid", stdin=grids)
    assert read.stdout == grids


def test_rows_of_digits_and_an_outcome_need_no_headings(dropfour):
    table = (PASTED / "uci-digits-1.txt").read_text()
    rows = dropfour("convert", "--to", "fen", stdin=table.split("\n", 1)[1])
    assert rows.stdout == dropfour("convert", "--to", "fen", stdin=table).stdout != ""
    assert "outcome" in rows.stderr


@pytest.mark.parametrize("junk", ["some words ", ".XO ", "1: #", "x3 "])
def test_each_line_too_long_for_a_board_is_refused_by_itself(dropfour, junk):
    result = dropfour(*TO_MOVES, stdin=f"44\n{junk * 3000}\n{junk * 3000}\n45\n", status=1)
    assert result.stdout.split() == ["44", "45"]
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == ["line 2", "line 3"]


def test_each_of_many_grids_keeps_its_own_caption(dropfour):
    grid = ".......\n" * 5 + "..XO..."
    movers = ["Gold", "Red", "Gold"]
    text = "\n\n".join(f"Game 1{i}\n{grid}\n{name} to move" for i, name in enumerate(movers))
    result = dropfour("convert", "--to", "fen", stdin=text)
    assert result.stdout.split()[1::2] == ["y", "r", "y"]


def test_the_tags_above_a_game_are_no_log(dropfour):
    text = '[Event "Casual"]\n[Red "A"]\n[Yellow "B"]\n\n1. d1 d2 2. e1 *'
    assert dropfour(*TO_MOVES, stdin=text).stdout == "445\n"


def test_a_stray_quote_hides_no_row(dropfour):
    result = dropfour(*TO_MOVES, stdin=(PASTED / "stray-quote.csv").read_bytes(), status=1)
    assert result.stdout.split() == ["445", "4", "4453"]
    assert "line 2: a quote is not closed" in result.stderr


def test_the_lines_of_an_overlong_field_are_no_games(dropfour):
    result = dropfour(*TO_MOVES, stdin='moves,note\n4,"' + "44\n" * 300 + '"\n45,x\n', status=1)
    assert result.stdout.split() == ["45"]
    assert "256 lines" in result.stderr


@pytest.mark.parametrize("last", ["45,x", '45,"x"'])
def test_a_stray_quote_in_a_long_table_spoils_only_its_row(dropfour, last):
    result = dropfour(*TO_MOVES, stdin='moves,note\n4,"oops\n' + "44,x\n" * 9000 + last, status=1)
    assert result.stdout.split() == ["44"] * 9000 + ["45"]
    assert "line 2: a quote is not closed" in result.stderr


def test_spaces_after_the_headings_of_cells_are_no_separator(dropfour):
    headings, rows = (PASTED / "uci-digits-1.txt").read_text().split("\n", 1)
    spaced = dropfour(*TO_MOVES, stdin=headings.replace("\t", " \t") + "\n" + rows)
    assert spaced.stdout == dropfour(*TO_MOVES, stdin=f"{headings}\n{rows}").stdout != ""


@pytest.mark.parametrize("label", ["Total", "Total games", "Count", "Gesamt"])
def test_a_total_is_skipped_with_a_note(dropfour, label):
    result = dropfour(*TO_MOVES, stdin=f"name,moves\nA,44\nB,45\n{label},2\n")
    assert result.stdout.split() == ["44", "45"]
    assert f"'{label}' on line 4" in result.stderr


GRID = ".......\n" * 5 + "X.....O\n"
STACKS = "".join(f"Column {n}: {'R' * (n == 4)}\n" for n in range(1, 8))


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("Win in 3\n4453\n", "4453"),
        ("Win in 3\n\nD E C F D D C C E A B D E E E F\n", "4536443351245556"),
        ("After move 4:\n1. d1 d2 2. e1 c1\n", "4453"),
        ("Win in 3\nid,moves\n1,4453\n", "4453"),
        ("ply,moves,b\n4,4453,0\n", "4453"),
        ("position,x,move,c,col\n3345621,0,2,0,2\n", "3345621"),
        ("|moves|score|\n|-|-|\n|4453|-2|\n|44|1|\n", "4453 44"),
        ("score,player,action,sequence\n" + "-1,red,3,2121\n" * 5, "2121 " * 5),
        ("name,moves\n% x,4453\nAnn,44\n", "4453 44"),
        ('dedc\n{"moves":"44"}\n1234\n', "4543 44 1234"),
        ("Moves: 44\n[4,5]\n", "44 45"),
        ("1. (DDE) C\n", "4453"),
        (f"{GRID}\ndedc\n", "17* 4543"),
        (f"{GRID}-------\nC-G-A-B-B-B-B-C-D-B\n", "17* 3712222342"),
        (f"{GRID}\n# saved 10:30\n4\n\n{GRID}", "17* 4 17*"),
        (f"{GRID}\n# note\nMoves: 44\n\n{GRID}", "17* 44 17*"),
        (f"{GRID}\nGame 2\n\nGold to move\n\n{GRID}", "17* 71*gold"),
        (f"{GRID}\n## Puzzle 2\nGold to move\n\n{GRID}", "17* 71*gold"),
        ('Red plays 4\nGold plays 5\n{"moves": "44"}\n', "45 44"),
        (f"{GRID}\n---\n\nGold to move\n\n{GRID}", "17* 71*gold"),
        (f"{GRID}\nGold to move\n\n{GRID}", "71*gold 17*"),
        (f"{GRID}Move 2\nNo time left\nGold to move\n\n{GRID}", "71*gold 17*"),
        (f"Win in 2\n?pos=6\nWin in 3\n\n{GRID}", "6 17*"),
        ("sequence,yellow,b,col,red\n" + "44,Bob,0,1,Ann\n" * 5, "44 " * 5),
        (f"{GRID}Game 2\nGold to move\n{GRID}", "17* 71*gold"),
        (f"{GRID}\nGold to move\n4453\n", "71*gold 4453"),
        (STACKS * 2, "4* 4*"),
    ],
)
def test_no_record_is_lost_to_what_stands_beside_it(dropfour, text, links):
    """A star marks moves that were worked out, and is followed by who began if that was gold."""
    records = map(json.loads, dropfour("convert", "--to", "json", stdin=text).stdout.splitlines())
    found = [
        each["moves"] + "*" * (not each["history"]) + each["first"].replace("red", "")
        for each in records
    ]
    assert found == links.split()


def test_a_word_above_an_array_whose_first_row_spells_a_game_is_no_game(dropfour):
    text = "Dad\n[[1, 2, 1, 2, 1, 2, 1]" + ",\n [0, 0, 0, 0, 0, 0, 0]" * 5 + "]\n"
    assert dropfour("convert", "--to", "fen", stdin=text).stdout == "7/7/7/7/7/ryryryr y\n"


def test_an_object_with_two_messages_is_refused_only_if_both_hold_a_board(dropfour):
    chat = {"system": "You play.\nBe brief.\nAnswer\nwith a column.", "user": GRID}
    assert dropfour(*TO_MOVES, stdin=json.dumps(chat)).stdout == "17\n"
    both = json.dumps({"before": GRID, "after": GRID})
    assert "more than one position" in dropfour(*TO_MOVES, stdin=both, status=1).stderr


def test_double_spaced_grids_end_at_their_given_height(dropfour):
    text = (GRID * 2).replace("\n", "\n\n")
    assert dropfour(*TO_MOVES, "--size", "7x6", stdin=text).stdout.split() == ["17", "17"]


@pytest.mark.parametrize("above", ["Red to move\n\n", "-------\n", "1234567\n"])
def test_a_grid_starts_with_its_caption_its_frame_or_its_labels(dropfour, above):
    assert json.loads(dropfour("solve", "--json", stdin=above + GRID).stdout)["line"] == 1


def rows_of(bottom, empty):
    return [empty * 7] * 5 + [bottom.replace(".", empty)]


BOARD_TEXTS = {
    "grid": lambda bottom: "\n".join(rows_of(bottom, ".")),
    "bars": lambda bottom: "\n".join(f"|{'|'.join(row)}|" for row in rows_of(bottom, " ")),
    "numpy": lambda bottom: "[[" + "]\n [".join(map(" ".join, rows_of(bottom, "0"))) + "]]",
    "flat": lambda bottom: "".join(rows_of(bottom, "-")),
    "commas": lambda bottom: ",".join("".join(rows_of(bottom, "0"))),
    "strings": lambda bottom: json.dumps(rows_of(bottom, ".")),
}


@pytest.mark.parametrize("form", BOARD_TEXTS)
@pytest.mark.parametrize("headings", [["board"], ["board", "value"], ["id", "board"]])
def test_each_cell_of_a_table_may_hold_a_board(dropfour, form, headings):
    table = io.StringIO()
    writer = csv.DictWriter(table, headings, restval="3")
    writer.writeheader()
    writer.writerows({"board": BOARD_TEXTS[form](row)} for row in ("..21...", "1..2..."))
    assert dropfour(*TO_MOVES, stdin=table.getvalue()).stdout.split() == ["43", "14"]


@pytest.mark.parametrize("form", BOARD_TEXTS)
def test_each_string_of_a_list_may_hold_a_board(dropfour, form):
    text = json.dumps([BOARD_TEXTS[form](row) for row in ("..21...", "1..2...")])
    assert dropfour(*TO_MOVES, stdin=text).stdout.split() == ["43", "14"]


def test_boards_under_an_unknown_heading_ask_for_their_column(dropfour):
    text = f'state,action\n"{BOARD_TEXTS["grid"]("..21...")}",3\n'
    assert "--column" in dropfour(*TO_MOVES, stdin=text, status=1).stderr
    assert dropfour(*TO_MOVES, "--column", "state", stdin=text).stdout == "43\n"


@pytest.mark.parametrize("result", ["-2", "2 1 3 1 2 2 2", "-5 -5 -2 -3 -4 -2 -2", "1 1234 56"])
def test_what_pons_prints_after_the_moves_is_no_moves(dropfour, result):
    read = dropfour(*TO_MOVES, "--from", "pons", stdin=f"4453 {result}\n {result}\n4 4 5 3\n")
    assert read.stdout.split() == ["4453", "start", "4453"]


def test_cells_that_a_spreadsheet_would_run_stay_text(dropfour):
    result = dropfour("solve", "--csv", stdin="moves,a,b,c,d\n44,-2+3,+1+1,\x1b[2J,-2\n")
    cells = list(csv.reader(io.StringIO(result.stdout)))[1]
    assert cells[:3] + cells[4:5] == ["44", "'-2+3", "'+1+1", "-2"]
    assert "\x1b" not in result.stdout


def test_a_table_from_excel_keeps_its_mark_and_its_line_ends(dropfour):
    result = dropfour("solve", "--csv", stdin='\ufeffmoves,note\r\n44,"café\nnoir"\r\n')
    assert result.stdout.startswith("\ufeffmoves,note,")
    assert '\r\n44,"café\nnoir",' in result.stdout
    assert result.stdout.endswith("\r\n")


def test_the_empty_board_as_pons_writes_it(dropfour):
    assert dropfour(*TO_MOVES, "--from", "pons", stdin=" 1\n4 -1\n").stdout.split() == [
        "start",
        "4",
    ]


@pytest.mark.parametrize("value", ["0", '"no"', "false"])
def test_history_is_false_in_any_spelling(dropfour, value):
    written = dropfour("convert", f'{{"moves": "4453", "history": {value}}}', "--to", "link")
    assert written.stdout == "?pos=4453&derived=4\n"


def test_derived_moves_are_kept_and_the_played_ones_reviewed(dropfour):
    link = "?pos=445362&derived=2"
    assert dropfour("convert", link, "--to", "link").stdout == link + "\n"
    moves = json.loads(dropfour("review", link, "--json").stdout)["moves"]
    assert [move["number"] for move in moves if move["after"]] == [3, 4, 5, 6]

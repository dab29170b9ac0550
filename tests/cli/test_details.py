"""What a JSON object, a table's row or a link says beside its position is never lost."""

import json

import pytest

EMPTY = [[0] * 7] * 5
# Red in C and gold in D: "34" if red began, "43" if gold did.
EVEN = [*EMPTY, [0, 0, 1, 2, 0, 0, 0]]
EVEN_TEXT = "/".join("".join(".XO"[cell] for cell in row) for row in EVEN)
ODD = [*EMPTY, [0, 0, 0, 1, 0, 0, 0]]
WON = [[0] * 7] * 2 + [[1] + [0] * 6] + [[1, 2] + [0] * 5] * 3


def game(**parts):
    """Move objects, from a list of values for each key."""
    return [dict(zip(parts, values, strict=True)) for values in zip(*parts.values(), strict=True)]


@pytest.fixture
def convert(dropfour):
    def run(record, *options, status=0):
        text = record if isinstance(record, str) else json.dumps(record)
        return dropfour("convert", "--to", "link", *options, stdin=text, status=status)

    return run


@pytest.mark.parametrize(
    ("record", "link"),
    [
        ({"moves": "334", "zero_based": True}, "445"),
        ({"moves": [3, 3, 0], "zeroIndexed": 1}, "441"),
        ({"moves": [3, 3], "options": {"index_base": 0}}, "44"),
        ({"moves": "334", "zero_based": False}, "334"),
        ("moves,Zero based\n334,TRUE", "445"),
        ("id,Moves (0-6)\n1,334", "445"),
        (game(column=[4, 4, 5], row=[1, 2, 1]), "445"),
        (game(col=[4, 4, 5], row=[6, 5, 6]), "445"),
        (game(column="DDE", row=[5, 4, 5], cell=["d1", "D2", "E1"], ply=[0, 1, 2]), "445"),
        ({"moves": game(column=[3, 3], row=[0, 1]), "zero_based": True}, "44"),
        ({"moves": game(column=[3, 3], row=[0, 1]), "zero_based": False}, "33"),
        (game(column="DE", player=["yellow", "red"]), "45&first=gold"),
        (game(column="DE", color=["black", "red"]), "45&first=gold"),
        (game(column="DE", player=[2, 1]), "45&first=gold"),
        (game(column="DE", player=[0, 1]), "45"),
        (game(column="DE", player=["Ann", "Ben"]), "45"),
        ({"moves": "44", "to_move": "gold"}, "44&first=gold"),
        ({"moves": "44", "startingPlayer": "yellow"}, "44&first=gold"),
        ({"moves": "44", "turn": 2}, "44"),
        ({"moves": "1212121", "currentPlayer": "red"}, "1212121"),
        ({"board": WON, "currentPlayer": "red"}, "1212121&derived=7"),
        ({"board": EVEN, "currentPlayer": "yellow"}, "43&first=gold&derived=2"),
        ({"board": EVEN, "player": 2}, "43&first=gold&derived=2"),
        ({"board": EVEN, "turn": 2, "mark": 1}, "34&derived=2"),
        ({"board": EVEN_TEXT, "mark": 2}, "43&first=gold&derived=2"),
        (
            {"board": EVEN_TEXT.replace("X", "0").replace("O", "1"), "to_move": 1},
            "43&first=gold&derived=2",
        ),
        ({"board": EVEN, "moves": "43"}, "43&first=gold"),
        ({"board": EVEN_TEXT, "moves": "43"}, "43&first=gold"),
        ([{"board": ODD, "column": 3}], "4&derived=1"),
        (f"board,to_move\n{EVEN_TEXT},O", "43&first=gold&derived=2"),
        (f"board,mark\n{EVEN_TEXT},2", "43&first=gold&derived=2"),
        ("moves,first\n44,gold", "44&first=gold"),
        ("moves,first,player,size\n44,Ann,Ben,large", "44"),
        ({"moves": "44", "size": {"width": 8, "height": 7}}, "44&size=8x7"),
        ({"moves": "44", "settings": {"numCols": 8, "numRows": 7}}, "44&size=8x7"),
        ({"moves": "44", "board": "8x7"}, "44&size=8x7"),
        ("moves,rows,columns\n44,7,8", "44&size=8x7"),
        ("?pos=44&cols=8&rows=7", "44&size=8x7"),
        ("?pos=33&zero_based=true&width=800&height=auto", "44"),
        ({"position": 1, "sequence": "44"}, "44"),
        ({"state": {"moves": "4453"}, "pos": "44"}, "44"),
        ({"state": {"moves": "4453"}}, "4453"),
    ],
)
def test_what_is_said_is_honoured(convert, record, link):
    assert convert(record).stdout == f"?pos={link}\n"


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (game(column=[3, 3], row=[5, 4]), "--zero-based"),
        (game(column=[3, 3], row=[0, 1]), "--zero-based"),
        (game(column=[4, 4], row=[1, 3]), "move 2: the disc lands in row 2, not 3"),
        (game(column=[4], row=[7]), "row 7 is not the bottom row of 6; see --size"),
        (game(column=[3], cell=["D1"]), 'lands on C1, not "D1"'),
        (game(column="DD", player=["red", "red"]), "move 2: it is not the turn of player"),
        (game(column="DDE", player=[1, 2, 2]), "move 3: it is not the turn of player 2"),
        (game(column="DDE", number=[3, 2, 1]), "move 2: the number 2 is out of step"),
        ({"moves": game(column="D", player=["gold"]), "first": "red"}, "first move is gold's"),
        ({"moves": "44", "zero_based": "maybe"}, "must be true or false"),
        ({"moves": "44", "first": "red", "to_move": "gold"}, "red is to move; --first"),
        ({"board": EVEN, "first": "red", "to_move": "gold"}, "red is to move; --first"),
        ({"board": EVEN, "moves": "34", "to_move": "gold"}, "red is to move; --first"),
        ({"board": ODD, "to_move": "red"}, "gold is to move; --first"),
        ({"board": EVEN_TEXT, "moves": "35"}, "disagree on cell D1"),
        ({"moves": "44", "size": 8}, "give --size"),
        ({"moves": "44", "winLength": 5}, "needs 5 in a row"),
        ({"moves": "44", "rules": {"popOut": True}}, "the rule 'popOut'"),
        ("?pos=44&connect=5", "needs 5 in a row"),
        ("moves,inarow\n44,5", "needs 5 in a row"),
    ],
)
def test_what_disagrees_is_refused(convert, record, cause):
    result = convert(record, status=1)
    assert (result.stdout, cause in result.stderr) == ("", True)


@pytest.mark.parametrize(
    ("record", "link", "note"),
    [
        ({"moves": "44", "position": "45"}, "44", "'position' beside it is ignored"),
        ({"moves": "44", "initial_board": ODD}, "44", "played from the empty board"),
        ({"moves": "44", "variant": "cylinder"}, "44", "taken to have the standard rules"),
        ({"moves": "44", "player": "gold"}, "44", "but red is to move"),
        ({"board": ODD, "current_player": 1}, "4&derived=1", "but gold is to move"),
        ("moves,height\n44,5", "44", "not taken for the size"),
        ("?pos=4453&move=2", "4453", "opens at move 2, but all its 4 moves are read"),
    ],
)
def test_what_is_passed_over_is_noted(convert, record, link, note):
    result = convert(record)
    assert (result.stdout, note in result.stderr) == (f"?pos={link}\n", True)


def test_the_options_settle_a_doubt(convert):
    assert convert(game(column=[3, 3], row=[5, 4]), "--zero-based").stdout == "?pos=44\n"
    record = {"board": EVEN, "first": "red", "to_move": "gold"}
    assert convert(record, "--first", "gold").stdout == "?pos=43&first=gold&derived=2\n"


@pytest.mark.parametrize("command", ["solve", "analyze", "move", "review", "convert"])
def test_every_commands_json_reads_back_without_options(dropfour, convert, command):
    options = ["--size", "5x4", "--first", "gold", "--zero-based", "--json"]
    printed = dropfour(command, "223", *options).stdout
    for text in (printed, f"[{printed}]"):
        result = convert(text)
        assert (result.stdout, result.stderr) == ("?pos=334&first=gold&size=5x4\n", "")


def test_a_link_keeps_the_label_of_a_worked_out_order(dropfour, convert):
    link = convert({"board": ODD}).stdout.strip()
    assert link == "?pos=4&derived=1"
    assert convert(link).stdout.strip() == link
    assert "needs the moves" in dropfour("review", "?pos=4453&derived=4", status=1).stderr
    assert convert("?pos=4453&derived=0&move=4").stderr == ""


@pytest.mark.parametrize(
    "above", ["Size: 8x7\n", "# games (8\u00d77)\n\n", "My 8X7 games\nmoves,who\n"]
)
def test_another_size_named_above_the_moves_is_noted(dropfour, above):
    text = above + ("4453,me\n" if "," in above else "4453\n")
    result = dropfour("convert", "--to", "link", stdin=text)
    assert result.stdout == "?pos=4453\n"
    assert "says 8x7, but the board is read as 7x6; see --size" in result.stderr
    assert "--size" not in dropfour("convert", "--to", "link", "--size", "8x7", stdin=text).stderr


@pytest.mark.parametrize("size", ["7x6", "6x7"])
def test_the_standard_size_may_be_named_either_way_round(dropfour, size):
    result = dropfour("convert", "--to", "link", stdin=f"# {size}\n4453\n")
    assert (result.stdout, result.stderr) == ("?pos=4453\n", "")


@pytest.mark.parametrize(
    ("text", "games", "notes"),
    [
        ("[[4, 1], [4, 2]]", ["41", "42"], 1),
        ("[[4, 1], [4, 2, 3]]", ["41", "423"], 0),
        ('[["D", "A"], ["D", "B"]]', ["41", "42"], 0),
    ],
)
def test_pairs_that_could_be_cells_are_noted(dropfour, text, games, notes):
    result = dropfour("convert", "--to", "moves", stdin=text)
    assert result.stdout.split() == games
    assert result.stderr.count("each pair of numbers") == notes


@pytest.mark.parametrize("form", ["link", "json"])
def test_moves_played_after_a_worked_out_start_stay_apart(dropfour, convert, form):
    written = dropfour("convert", "?pos=445362&derived=2", "--to", form).stdout
    assert convert(written).stdout == "?pos=445362&derived=2\n"


def test_only_the_played_moves_are_reviewed(dropfour):
    review = json.loads(dropfour("review", "?pos=334421&size=5x4&derived=2", "--json").stdout)
    judged = [move["number"] for move in review["moves"] if move["judgement"] != "unjudged"]
    assert judged == [3, 4, 5, 6]


@pytest.mark.parametrize("word", [False, 0, "no", "FALSE"])
def test_history_is_false_in_any_usual_word(convert, word):
    assert convert({"moves": "44", "history": word}).stdout == "?pos=44&derived=2\n"

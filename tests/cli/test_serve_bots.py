"""The routes for bots, and positions in a request's body: docs/http.md."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from serving import PATIENCE, serving

ROOT = Path(__file__).parents[2]
LATE = "44444433333355525121"
GRID = ".....\n.....\n.....\n.GR.."  # either side could have begun


@pytest.fixture(scope="module")
def server(program):
    with serving(program, "--time-limit", PATIENCE) as running:
        yield running


def pick(reply, *keys):
    return tuple(reply[key] for key in keys)


def test_a_replay_too_long_for_an_address_is_reviewed(server, dropfour):
    replay = json.loads((ROOT / "tests/samples/kaggle-replay.json").read_text())
    body = json.dumps({"description": "x" * 100_000, **replay}, indent=2)
    assert server.post("/review", body) == json.loads(
        dropfour("review", "--json", stdin=body).stdout
    )


@pytest.mark.parametrize(
    ("query", "body"),
    [
        ("?size=5x4&first=gold&to=link", "332"),
        ("?size=5x4&first=gold&to=link", "\ufeff332\r\n".encode("utf-16-le")),
        ("?to=link", "https://example.org/?size=5x4&first=gold&pos=332"),
        ("?pos=332", {"size": "5x4", "first": "gold", "to": "link", "level": 2, "seed": None}),
        ("", {"pos": "332", "size": "5x4", "first": "gold", "to": "link"}),
        ("", b'\xef\xbb\xbf{"pos": [3, 3, 2], "size": "5x4", "first": "gold", "to": "link"}'),
        ("", "size=5x4&pos=3+3%202&first=gold&to=link\r\n"),
    ],
)
def test_a_body_is_a_position_or_holds_the_parameters(server, query, body):
    expected = server.ask("convert", pos="332", size="5x4", first="gold", to="link")
    assert server.post(f"/convert{query}", body) == expected


def test_a_position_in_both_places_is_refused(server):
    assert "twice" in server.post("/solve?pos=4", "44", 400)["error"]


@pytest.mark.parametrize(
    "link",
    [
        "pos=3342&zero_based=1",
        "pos=3342&zero_based=perhaps",
        "pos=3342&inarow=5",
        "pos=3342&inarow=4&utm_source=chat",
        "pos=3342&popout=true",
        "pos=3342&cols=5&rows=4",
        "pos=445362&derived=2",
    ],
)
def test_parameters_mean_what_they_do_in_a_link(server, dropfour, link):
    printed = dropfour("convert", f"?{link}", "--to", "link", status=None)
    replies = [server.fetch(f"/{route}?{link}&to=link") for route in ("convert", "solve")]
    converted, solved = (json.loads(reply.body) for reply in replies)
    if printed.returncode == 0:
        assert converted["text"] == printed.stdout.strip()
        scores = dropfour("solve", "-a", f"?{link}").stdout.split()[1:]
        assert solved["score"] == [int(score) for score in scores]
    else:
        assert [reply.status for reply in replies] == [400, 400]
        assert solved["error"] == converted["error"]
        assert solved["error"] in printed.stderr


def test_advice_names_the_parameter(server):
    assert "zero_based=1" in server.ask("solve", 400, pos="3302")["error"]


def test_only_the_played_moves_of_a_link_are_reviewed(server, dropfour):
    printed = dropfour("review", "?pos=332241&size=5x4&derived=2", "--json").stdout
    assert server.ask("review", pos="332241", size="5x4", derived=2) == json.loads(printed)


def test_the_bot_has_the_librarys_limit_where_no_book_applies(program):
    with serving(program, "--time-limit", 1e6) as server:
        assert server.ask("move", pos="", size="10x10")["proven"] is False


def test_a_turn_is_the_users_move_and_the_bots(server):
    turn = server.ask("turn", pos="33", size="5x4", column="b", seed=3)
    move = server.ask("move", pos="332", size="5x4", seed=3)
    assert pick(turn, "played", "reply", "moves") == ("B", move["column"], f"332{move['move']}")
    assert pick(turn, "over", "ending", "to_move") == (False, None, "red")
    assert server.ask("turn", pos="33", size="5x4", column=2, seed=3) == turn
    assert server.ask("turn", pos="22", size="5x4", column=1, seed=3, zero_based=1) == turn
    assert server.ask("turn", pos=turn["link"])["moves"][:-1] == turn["moves"]


@pytest.mark.parametrize(
    ("asked", "reply", "winner", "ending", "lines"),
    [
        ({"pos": "121212", "column": "A"}, None, "red", "four", [["A1", "A2", "A3", "A4"]]),
        ({"pos": "121212", "column": "G"}, "B", "gold", "four", [["B1", "B2", "B3", "B4"]]),
        ({"pos": "121212"}, "A", "red", "four", [["A1", "A2", "A3", "A4"]]),
        ({"pos": "12122121343443", "size": "4x4", "column": "D"}, "C", None, "full_board", []),
    ],
)
def test_a_turn_says_how_the_game_ended(server, asked, reply, winner, ending, lines):
    turn = server.ask("turn", **asked)
    keys = ("over", "reply", "winner", "ending", "winning_lines")
    assert pick(turn, *keys) == (True, reply, winner, ending, lines)


@pytest.mark.parametrize("route", ["turn", "explain"])
@pytest.mark.parametrize(
    ("pos", "column", "cause"),
    [("444444", "D", "full"), ("4", "H", "A to G"), ("4", "0", "1 to 7"), ("1212121", "C", "over")],
)
def test_an_impossible_column_is_refused(server, route, pos, column, cause):
    assert cause in server.ask(route, 400, pos=pos, column=column)["error"]


def test_reasons_are_those_of_a_review(server):
    explained = server.ask("explain", pos="121212", size="5x4")
    assert [threat["cell"] for threat in explained["threats"]] == ["A4", "B4"]
    assert explained["columns"][0]["reason"]["code"] == "completes_four"
    verdicts = server.ask("analyze", pos="121212", size="5x4")["columns"]
    assert [each["outcome"] for each in explained["columns"]] == [v["outcome"] for v in verdicts]
    only = server.ask("explain", pos="121212", size="5x4", column="E")["columns"]
    assert only == explained["columns"][4:]


def test_a_puzzles_answer_is_the_only_move_that_reaches_its_goal(server):
    found = [server.ask("puzzle", theme="double_threat", seed=seed) for seed in range(3)]
    assert len({puzzle["id"] for puzzle in found}) == 3
    for puzzle in found:
        assert (puzzle["theme"], server.ask("puzzle", id=puzzle["id"])) == ("double_threat", puzzle)
        columns = server.ask("analyze", pos=puzzle["moves"])["columns"]
        assert [c["column"] for c in columns if c["outcome"] == puzzle["goal"]] == [
            puzzle["answer"]
        ]
    server.ask("puzzle", 404, theme="chess")


@pytest.mark.parametrize(
    "form", ["moves", "letters", "cells", "grid", "emoji", "json", "link", "fen", "svg"]
)
def test_conversion_is_the_command_lines(server, dropfour, form):
    printed = dropfour("convert", GRID, "--size", "5x4", "--to", form).stdout
    converted = server.ask("convert", pos=GRID, size="5x4", to=form)
    assert (converted["text"] + "\n", "red" in converted["note"]) == (printed, True)


def test_a_batch_answers_each_in_its_place(server):
    games = [LATE, "4444444", "1212121"]
    singly = [json.loads(server.fetch(f"/solve?pos={game}").body) for game in games]
    from_file = server.post("/batch", "\r\n".join(games))["results"]
    assert from_file == server.post("/batch", {"pos": games})["results"] == singly
    assert "error" in server.post("/batch", {"pos": [" ", LATE]})["results"][0]
    moves = server.post("/batch?route=move&level=2&seed=1", f"4\n{LATE}\n")["results"]
    assert moves == [server.ask("move", pos=game, level=2, seed=1) for game in ("4", LATE)]


def test_a_batch_has_limits(server):
    assert "10000" in server.post("/batch", "4\n" * 10_001, 413)["error"]
    assert len(server.post("/batch?route=convert", "4\n" * 10_000)["results"]) == 10_000
    slow = {"pos": ["1212121", "55", "1212121"], "size": "10x10", "time_limit": 1}
    results = server.post("/batch", slow, 504)["results"]
    assert all("score" not in result for result in results[1:])


def test_the_example_plays_a_game(server):
    def turn(*arguments):
        command = [sys.executable, ROOT / "examples/python/chat_turn.py", origin, *arguments]
        return subprocess.run(
            command, capture_output=True, text=True, check=True
        ).stdout.splitlines()

    origin = f"http://127.0.0.1:{server.port}"
    words, picture = turn("D")
    assert words.startswith("I play ")
    assert words.endswith("Your move.")
    assert server.fetch(picture.removeprefix(origin)).body.startswith(b"\x89PNG")
    assert turn("D", picture)[1].startswith(f"{picture}4")
    assert turn("A", "121212")[0] == "Red wins!"
    assert turn("G", "121212")[0] == "I play B. Gold wins!"
    assert turn("Z") == ["Sorry: column takes A to G or 1 to 7, not 'Z'."]

"""Games between two people: docs/games.md."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from friends import Events, Game
from serving import serving, wait_until

RED_WINS = "ABABABA"
LONG_CLOCK = {"initial": 3000, "increment": 500}


@pytest.fixture(scope="module")
def server(program):
    with serving(program) as running:
        yield running


@pytest.fixture
def game(server):
    return Game(server)


def pick(state, *keys):
    return tuple(state[key] for key in keys)


def test_a_new_game_has_a_link_without_its_token(server):
    made = server.post("/games", status=201)
    assert re.fullmatch("[0-9a-f]{32}", made["token"])
    assert pick(made, "color", "url") == (
        "red",
        f"http://127.0.0.1:{server.port}/?game={made['id']}",
    )


@pytest.mark.parametrize(
    ("size", "columns", "ending"),
    [
        ("7x6", "", None),
        ("5x4", "CC", None),
        ("7x6", RED_WINS, "four"),
        ("10x4", "JAJAJAJ", "four"),
        ("4x4", "ABABBABACDCDDCDC", "full_board"),
    ],
)
def test_the_game_is_as_in_analyze(server, dropfour, size, columns, ending):
    state = Game(server, size=size).play(columns)
    options = ["--size", size, "--json", "--time-limit", 0.01]
    printed = json.loads(dropfour("analyze", columns or "start", *options, status=None).stdout)
    keys = ("moves", "width", "height", "first", "history", "to_move", "over", "winner")
    assert pick(state, *keys, "ending") == (*pick(printed, *keys), ending)


def test_the_creator_picks_a_colour(server):
    gold = Game(server, color="gold")
    assert (gold.made["color"], sorted(gold.tokens)) == ("gold", ["gold", "red"])
    assert gold.state()["to_move"] == "red"
    drawn = {server.post("/games", {"color": "random"}, 201)["color"] for _ in range(40)}
    assert drawn == {"red", "gold"}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "not JSON"),
        (b'{"size": "\xff"}', "not JSON"),
        ("[]", "not a JSON object"),
        ({"size": "11x11"}, "size takes"),
        ({"size": 7}, "size takes"),
        ({"color": "blue"}, "color takes"),
        ({"clock": 300}, "clock takes"),
        ({"clock": {"initial": 0}}, "clock takes"),
        ({"clock": {"initial": 1e300}}, "clock takes"),
        ({"clock": {"initial": 60, "increment": -1}}, "clock takes"),
        ({"clock": {"initial": 60, "increment": "3"}}, "clock takes"),
    ],
)
def test_bad_settings_are_named(server, body, cause):
    assert cause in server.post("/games", body, 400)["error"]


def test_of_many_joins_at_once_one_gets_the_seat(server):
    with ThreadPoolExecutor(8) as guests:
        for _ in range(10):
            path = f"{Game(server, join=False).path}/join"
            replies = guests.map(lambda path: server.post(path, status=None), [path] * 8)
            outcomes = sorted(reply.get("color") or reply["code"] for reply in replies)
            assert outcomes == ["gold"] + ["seats_taken"] * 7


def test_a_join_can_be_repeated_with_its_key_or_token(server):
    game = Game(server, join=False)
    path = f"{game.path}/join"
    assert server.post(path, token=game.tokens["red"]) == {
        "token": game.tokens["red"],
        "color": "red",
    }
    assert game.state()["joined"] == {"red": True, "gold": False}
    server.post(path, {"key": "short"}, 400)
    seat = server.post(path, {"key": "a" * 16})
    assert server.post(path, {"key": "a" * 16}) == seat
    server.post(path, {"key": "b" * 16}, 409)
    assert server.post(f"{Game(server, join=False).path}/join", {"key": "a" * 16}) != seat
    assert server.post(f"{game.path}/resign", token=seat["token"])["winner"] == "red"


def test_only_a_seats_token_can_act(server, game):
    stranger = Game(server).tokens["red"]
    for route in ("moves", "resign", "draw", "takeback", "rematch"):
        path, body = f"{game.path}/{route}", {"ply": 0, "column": "D"}
        assert server.post(path, body, 401)["code"] == "no_token"
        assert server.post(path, body, 403, stranger)["code"] == "wrong_token"
    assert Events(server, game.path, stranger).response.status == 403
    assert pick(game.state(), "moves", "over", "offer") == ("start", False, None)


@pytest.mark.parametrize("name", ["0" * 24, "x", "", "%27%ff" * 12])
def test_an_unknown_game_is_a_404(server, name):
    server.ask(f"games/{name}", 404)
    server.ask(f"games/{name}/events", 404)
    server.post(f"/games/{name}/moves", {"ply": 0, "column": "D"}, 404, "token")


def test_moves_that_are_refused(game):
    game.play("DDDDDD")
    assert game.refusal("gold", "moves", ply=6, column="A") == "not_your_turn"
    for stale in ({"ply": 4}, {"ply": 7}, {"ply": 2**40}, {"ply": 6, "round": 2}):
        assert game.refusal("red", "moves", column="A", **stale) == "stale"
    for column in "DH":
        assert game.refusal("red", "moves", 400, ply=6, column=column) == "bad_column"
    for body in ({"ply": 6, "column": 1}, {"ply": 6, "column": "AB"}, {"column": "A"}, {}):
        assert game.refusal("red", "moves", 400, **body) == "bad_request"
    game.play(RED_WINS)
    assert game.refusal("gold", "moves", ply=13, column="C") == "game_over"


def test_a_repeated_move_changes_nothing(game):
    last = game.play(RED_WINS)
    assert game.act("red", "moves", ply=6, column="A") == last
    assert game.act("gold", "moves", ply=1, column="b") == last
    assert game.refusal("gold", "moves", ply=6, column="A") == "game_over"


def test_events_tell_each_change_and_no_token(server):
    game = Game(server, join=False)
    events = game.events()
    assert events.response.headers["Content-Type"] == "text/event-stream"
    assert events.next() == game.state()
    game.join()
    assert events.next()["joined"]["gold"]
    for ply, column in enumerate(RED_WINS):
        state = game.play(column)
        assert game.act(("red", "gold")[ply % 2], "moves", ply=ply, column=column) == state
        assert events.next() == state
    assert not any(token in json.dumps(state) for token in game.tokens.values())


def test_a_player_is_connected_while_a_stream_is_open(game):
    watcher = game.events()
    assert watcher.next()["connected"] == {"red": False, "gold": False}
    tabs = [game.events("gold"), game.events("gold")]
    for events in (watcher, *tabs):
        assert events.next()["connected"] == {"red": False, "gold": True}
    for tab in tabs:
        tab.close()
    assert watcher.next()["connected"] == {"red": False, "gold": False}


def test_resigning(game):
    state = game.act("red", "resign")
    assert pick(state, "over", "winner", "ending") == (True, "gold", "resignation")
    assert game.act("red", "resign") == state
    assert game.refusal("gold", "resign") == "game_over"


def test_a_draw_needs_both(server, game):
    assert Game(server, join=False).refusal("red", "draw") == "no_opponent"
    offered = game.act("red", "draw")
    assert game.act("red", "draw") == offered
    assert game.refusal("red", "draw", action="accept") == "no_offer"
    assert game.act("gold", "draw", action="decline")["offer"]["state"] == "declined"
    assert game.refusal("red", "draw") == "declined"
    game.play("DD")
    game.act("red", "draw")
    assert game.play("D")["offer"] == {"kind": "draw", "by": "red", "state": "open"}
    assert game.play("D")["offer"] is None
    game.act("red", "draw")
    assert game.act("red", "draw", action="decline")["offer"] is None
    assert game.refusal("gold", "draw", action="accept") == "no_offer"
    game.act("red", "draw")
    agreed = game.act("gold", "draw", action="accept")
    assert pick(agreed, "over", "winner", "ending") == (True, None, "agreement")
    assert game.act("gold", "draw", action="accept") == agreed


@pytest.mark.parametrize(("asker", "other", "left"), [("red", "gold", "12"), ("gold", "red", "1")])
def test_a_takeback_removes_the_askers_last_move(game, asker, other, left):
    assert game.refusal(asker, "takeback") == "nothing_to_take_back"
    game.play("ABC")
    assert game.act(asker, "takeback", ply=3)["moves"] == "123"
    state = game.act(other, "takeback", action="accept", ply=3)
    assert pick(state, "moves", "to_move") == (left, asker)
    assert game.act(other, "takeback", action="accept", ply=3) == state
    assert game.refusal(asker, "takeback", ply=3) == "stale"


def test_a_move_ends_a_request_to_take_back(game):
    game.play("A")
    game.act("red", "takeback")
    game.play("B")
    assert game.refusal("gold", "takeback", action="accept") == "no_offer"


def test_a_rematch_passes_the_first_move_and_keeps_the_score(server):
    game = Game(server, size="5x4", clock=LONG_CLOCK)
    assert game.refusal("red", "rematch") == "not_over"
    game.play(RED_WINS)
    assert game.act("gold", "rematch", round=1)["over"]
    state = game.act("red", "rematch", round=1)
    assert pick(state, "round", "moves", "to_move", "width") == (2, "start", "gold", 5)
    assert pick(state["clock"], "red", "gold", "running") == (3000, 3000, None)
    assert game.act("red", "rematch", round=1) == game.act("gold", "rematch", round=1) == state
    assert game.refusal("gold", "resign", round=1) == "stale"
    assert game.play(RED_WINS)["series"] == {"red": 1, "gold": 1, "draws": 0}
    game.act("red", "rematch")
    assert game.act("gold", "rematch", action="accept")["first"] == "red"


def test_clocks_wait_for_a_creator_who_moved_and_went_to_send_the_link(server):
    game = Game(server, join=False, clock=LONG_CLOCK)
    untouched = {**LONG_CLOCK, "red": 3000, "gold": 3000, "running": None}
    assert game.play("D")["clock"] == untouched
    game.join()
    assert game.play("D")["clock"] == untouched
    assert game.play("D")["clock"] == {**untouched, "running": "gold"}
    wait_until(lambda: game.state()["clock"]["gold"] < 3000)
    clock = game.play("D")["clock"]
    assert pick(clock, "red", "running") == (3000, "red")
    assert 3000 < clock["gold"] < 3500


def test_clocks_start_with_a_move_of_whoever_waited_for_the_round(server):
    def running_after_each_move(game):
        states = [game.state(), game.play("D"), game.play("D")]
        return [state["clock"]["running"] for state in states]

    assert running_after_each_move(Game(server, clock=LONG_CLOCK)) == [None, "gold", "red"]
    game = Game(server, color="gold", clock=LONG_CLOCK)
    assert running_after_each_move(game) == [None, None, "red"]
    game.act("red", "resign")
    game.act("red", "rematch", action="offer")
    game.act("gold", "rematch", action="accept")
    assert running_after_each_move(game) == [None, None, "gold"]


def test_the_flag_falls_by_itself_and_a_later_move_is_refused(server):
    game = Game(server, clock={"initial": 0.2})
    events = game.events()
    game.play("D")
    _, moved, ended = events.next(), events.next(), events.next()
    assert not moved["over"]
    assert pick(ended, "over", "winner", "ending") == (True, "red", "time")
    assert pick(ended["clock"], "red", "gold", "running") == (0.2, 0, None)
    assert game.refusal("gold", "moves", ply=1, column="D") == "game_over"


def test_other_origins_may_play(server, game):
    allowed = server.fetch(f"{game.path}/moves", "OPTIONS").headers
    assert "POST" in allowed["Access-Control-Allow-Methods"]
    assert "Authorization" in allowed["Access-Control-Allow-Headers"]
    assert server.fetch(f"{game.path}/join").status == 405

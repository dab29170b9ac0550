"""The API of `dropfour serve`."""

import json
import select
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from serving import PATIENCE, serving

SMALL_BOOK = Path(__file__).parents[1] / "data" / "5x4-v1.book"
LATE = "44444433333355525121"
SLOW = "/solve?pos=&size=10x10"
GRID = ".....\n.....\n..G..\n..R.."


@pytest.fixture(scope="module")
def server(program):
    with serving(program, "--time-limit", PATIENCE) as running:
        yield running


def column_scores(dropfour, games, *options):
    lines = dropfour("solve", "-a", "--no-book", *options, stdin="\n".join(games)).stdout
    return [
        [100 if score == "-1000" else int(score) for score in line.split()[1:]]
        for line in lines.splitlines()
    ]


def random_games(dropfour, discs, count, *options):
    made = dropfour("generate", "-w", "--discs", discs, "--count", count, "--seed", 1, *options)
    return [line.split()[0] for line in made.stdout.splitlines()]


def start_slow(server):
    connection = server.connect()
    connection.request("GET", SLOW)
    return connection


def fill_queue(server, length):
    """Sends one request too many, so that the refusal shows the others to be under way."""
    slow = [start_slow(server) for _ in range(length + 1)]
    [ready], _, _ = select.select([each.sock for each in slow], [], [], PATIENCE)
    [refused] = [each for each in slow if each.sock is ready]
    slow.remove(refused)
    return slow, refused.getresponse()


def test_listens_on_loopback_only(server):
    assert server.host == "127.0.0.1"


def test_parameters_count_as_they_do_in_a_link(server):
    assert server.ask("convert", pos="3342", zero_based=1)["text"] == "4453"
    assert "5 in a row" in server.ask("solve", 400, pos="3342", inarow=5)["error"]
    assert "use zero_based=1" in server.ask("solve", 400, pos="3302")["error"]
    link = "?pos=445362&derived=2"
    assert server.ask("convert", pos=link, to="link")["text"] == link
    assert server.ask("convert", pos="445362", derived=2, to="link")["text"] == link
    assert server.ask("convert", pos="7/7/7/7/3y3/3r3 r")["text"] == "44"


def test_solve_answers_as_gamesolver_does(server, dropfour):
    [scores] = column_scores(dropfour, [LATE])
    assert scores[2:4] == [100, 100]
    assert server.ask("solve", pos=LATE, _="1700000000") == {"pos": LATE, "score": scores}
    assert server.ask("solve", pos="1212121")["score"] == [100] * 7
    assert server.ask("solve", pos="", size="4x4") == {"pos": "", "score": [0, 0, 0, 0]}


@pytest.mark.parametrize(
    ("route", "parameters"),
    [
        ("analyze", {"pos": LATE}),
        ("analyze", {"pos": "1212121"}),
        ("analyze", {"pos": GRID, "size": "5x4"}),
        ("analyze", {"pos": "c c", "size": "5x4", "first": "gold"}),
        ("move", {"pos": LATE, "seed": 5}),
        ("move", {"pos": "start", "seed": 7, "level": 2, "size": "10x10"}),
        ("review", {"pos": "3142141", "size": "5x4"}),
    ],
)
def test_routes_give_the_command_lines_json(server, dropfour, route, parameters):
    options = [f"--{name}={value}" for name, value in parameters.items() if name != "pos"]
    printed = dropfour(route, parameters["pos"], "--json", *options).stdout
    assert server.ask(route, **parameters) == json.loads(printed)


@pytest.mark.parametrize(
    ("route", "parameters", "cause"),
    [
        ("solve", {}, "pos is missing"),
        ("solve", {"pos": "4444444"}, "full"),
        ("solve", {"pos": "48"}, "8"),
        ("solve", {"pos": " "}, "no position"),
        ("solve", {"pos": "1212121\n1212121"}, "more than one"),
        ("solve", {"pos": b"1212121\x009"}, ""),
        ("solve", {"pos": b"4\xff\xfe"}, ""),
        ("solve", {"pos": "4", "size": "11x11"}, "size takes"),
        ("solve", {"pos": "4", "first": b"bl\xe5"}, "red or gold, not 'bl?'"),
        ("solve", {"pos": "4", "time-limit": "nan"}, "time-limit takes"),
        ("move", {"pos": "4", "level": 7}, "level takes"),
        ("move", {"pos": "4", "seed": "x"}, "seed takes"),
        ("move", {"pos": "1212121"}, "over"),
        ("review", {"pos": GRID, "size": "5x4"}, "needs the moves"),
    ],
)
def test_a_bad_request_is_a_400_with_the_cause(server, route, parameters, cause):
    assert cause in server.ask(route, status=400, **parameters)["error"]


def test_echoed_text_stays_text(server):
    response = server.fetch("/solve?pos=4&first=%3Cb%3E%22%26%0D%0A")
    assert b"<" not in response.body
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert "'<b>\"&\r\n'" in json.loads(response.body)["error"]


def test_methods(server):
    path = f"/solve?pos={LATE}"
    head = server.fetch(path, "HEAD")
    assert (head.status, head.body) == (200, b"")
    assert int(head.headers["Content-Length"]) == len(server.fetch(path, body="ignored").body)
    preflight = server.fetch(path, "OPTIONS")
    assert (preflight.status, preflight.headers["Access-Control-Allow-Origin"]) == (204, "*")
    post = server.fetch(path, "POST")
    assert (post.status, post.headers["Allow"]) == (405, "GET, HEAD, OPTIONS")


def test_a_connection_serves_many_requests(server):
    connection = server.connect()
    for _ in range(3):
        connection.request("GET", f"/solve?pos={LATE}")
        response = connection.getresponse()
        assert json.load(response)["pos"] == LATE
        assert not response.will_close


def test_a_time_limit_gives_only_what_is_proven(server):
    limited = {"pos": "55", "size": "10x10", "time-limit": 0.05}
    stopped = "the time limit was reached"
    assert server.ask("solve", status=504, **limited) == {"pos": "55", "error": stopped}
    analysis = server.ask("analyze", status=504, **limited)
    assert (analysis["score"], analysis["best_line"], analysis["error"]) == (None, None, stopped)
    review = server.ask("review", status=504, **limited)
    assert [move["after"] for move in review["moves"]] == [None, None]
    move = server.ask("move", **limited)
    assert (move["proven"], 1 <= move["move"] <= 10) == (False, True)


def test_a_request_cannot_raise_the_limit(program):
    with serving(program, "--time-limit", 0.05) as server:
        server.ask("solve", status=504, pos="", size="10x10", **{"time-limit": 1e6})


def test_many_clients_get_their_own_answers(server, dropfour):
    games = random_games(dropfour, 22, 96, "--calm")
    with ThreadPoolExecutor(16) as clients:
        answers = list(clients.map(lambda game: server.ask("solve", pos=game), games))
    assert [answer["score"] for answer in answers] == column_scores(dropfour, games)


def test_slow_searches_and_stalled_clients_hold_up_nobody(program):
    with serving(program, "--threads", 1, "--time-limit", 1e6) as server:
        stalled = [server.socket() for _ in range(20)]
        for each in stalled:
            each.sendall(b"GET /solve?pos=4 HTTP/1.1\r\nHost")
        slow = [start_slow(server) for _ in range(3)]
        # Long enough to have to take turns with the slow ones.
        server.ask("solve", status=504, pos="", size="9x9", **{"time-limit": 0.3})
        assert server.ask("solve", pos="", size="6x4")["score"] == [-1] * 6
        assert select.select([each.sock for each in slow], [], [], 0)[0] == []


def test_a_full_queue_refuses_searches_but_not_the_book(program, dropfour):
    options = ["--size", "5x4", "--book", SMALL_BOOK, "--queue", 2, "--time-limit", 1e6]
    games = ["start", *random_games(dropfour, 3, 40, "--size", "5x4")]
    with serving(program, *options) as server:
        slow, refusal = fill_queue(server, 2)
        assert (refusal.status, refusal.headers["Retry-After"]) == (503, "1")
        assert "queue" in json.load(refusal)["error"]
        for _ in ("decoded", "remembered"):
            scores = [server.ask("solve", pos=game)["score"] for game in games]
            assert scores == column_scores(dropfour, games, "--size", "5x4")
        server.ask("solve", status=503, pos="33", size="5x5")

        # A client that hangs up gives up its place.
        slow[0].close()
        deadline = time.monotonic() + PATIENCE
        while server.fetch("/solve?pos=1212121").status == 503:
            assert time.monotonic() < deadline
            time.sleep(0.02)


def test_ctrl_c_ends_it_during_searches(program):
    with serving(program, "--queue", 3, "--threads", 1, "--time-limit", 1e6) as server:
        slow, _ = fill_queue(server, 3)
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(PATIENCE), len(slow)) == (0, 3)


def test_a_port_in_use_is_named(server, dropfour):
    refused = dropfour("serve", "--port", server.port, status=1)
    assert f"port {server.port}: Address already in use" in refused.stderr

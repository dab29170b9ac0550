"""`dropfour ugi`, as a tournament manager and as a script use it."""

import queue
import subprocess
import threading

import pytest

PATIENCE = 120
LATE = "4 4 4 4 4 4 3 3 3 3 3 3 5 5 5 2 5 1 2 1"


class Engine:
    def __init__(self, program):
        self.process = subprocess.Popen(
            [program, "ugi", "--memory", "8"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.lines = queue.Queue()
        threading.Thread(target=lambda: list(map(self.lines.put, self.process.stdout))).start()

    def send(self, *commands):
        print(*commands, sep="\n", file=self.process.stdin, flush=True)

    def until(self, word):
        """The lines up to the first that starts with the word."""
        seen = []
        while not seen or not seen[-1].startswith(word):
            seen.append(self.lines.get(timeout=PATIENCE).rstrip("\n"))
        return seen

    def query(self, question):
        self.send(f"query {question}")
        return self.until("response")[-1].removeprefix("response ")

    def go(self, limits):
        self.send(f"go {limits}")
        return self.until("bestmove")[-1].removeprefix("bestmove ")


@pytest.fixture
def engine(program):
    started = Engine(program)
    try:
        yield started
        started.send("quit")
        assert started.process.wait(PATIENCE) == 0
    finally:
        started.process.kill()


@pytest.fixture
def script(dropfour):
    def run(*commands):
        return dropfour("ugi", "--memory", 8, stdin="\n".join(commands)).stdout.splitlines()

    return run


def test_handshake(script):
    lines = script("ugi", "isready")
    assert lines[0].startswith("id name dropfour ")
    assert lines[2:] == [
        "option name level type spin default 6 min 1 max 6",
        "option name threads type spin default 1 min 1 max 256",
        "option name hash type spin default 8 min 1 max 65536",
        "option name seed type spin default 0 min 0 max 2147483647",
        "option name moveoverhead type spin default 30 min 0 max 10000",
        "option name ownbook type check default true",
        "option name size type string default 7x6",
        "ugiok",
        "readyok",
    ]


@pytest.mark.parametrize(
    ("position", "responses"),
    [
        ("startpos", "true false none"),
        ("startpos moves 4", "false false none"),
        ("startpos moves 1 2 1 2 1 2 1", "false true p1win"),
        ("fen 121212 moves 3 2", "true true p2win"),
        ("fen 7/7/7/7/3y3/3r3 r 0 2 moves 1", "false false none"),
        ("fen 7/7/7/7/7/3o3 x", "true false none"),
        ("fen 7/7/7/7/7/7 y", "false false none"),
        ("fen https://example.org/?pos=4453", "true false none"),
        ("fen https://example.org/?pos=121212&size=9x7 moves 9 2", "true true p2win"),
        ("fen ......./......./......./X....../XO...../XO....O moves 1", "false true p1win"),
        ("fen 0000000/0000000/0000000/0000000/0000000/0001000", "false false none"),
        ("fen 7/7/7/7/7/7 moves 7", "false false none"),
        ("fen 10/10/10/9r moves 10", "true false none"),
        ("fen 4/4/4/4 r moves 1 2 1 2 2 1 2 1 3 4 3 4 4 3 4 3", "true true draw"),
    ],
)
def test_queries(script, position, responses):
    lines = script(f"position {position}", "query p1turn", "query gameover", "query result")
    assert lines == [f"response {each}" for each in responses.split()]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("startpos moves 4 8", "move 2, '8'"),
        ("startpos moves 4294967300", "move 1"),
        ("startpos moves 1 1 1 1 1 1 1", "full"),
        ("startpos 4 4", "position takes"),
        ("fen", "position takes"),
        ("fen 7/7/7/7/3r3/7 y", "D2"),
        ("fen 7/7/7/6/7/7 r", "row 4"),
        ("fen 7/7/7/6/7/7", "row 4"),
        ("fen 99999999999999999999/7", "row 1"),
        ("fen " + "4/" * 11 + "4", "row 11"),
        ("fen 7/7/7/7/7/7 b", "side to move"),
    ],
)
def test_a_refused_position_is_never_played(script, position, cause):
    lines = script(f"position {position}", "go nodes 1", "uginewgame", "query p1turn")
    assert lines[0].startswith("info string error: ")
    assert cause in lines[0]
    assert lines[-2:] == ["bestmove none", "response true"]


@pytest.mark.parametrize("position", ["fen 4444444", "startpos moves 4 none"])
def test_a_refused_position_ends_the_game_without_a_result(script, position):
    lines = script(f"position {position}", "query gameover", "query result")
    responses = [line for line in lines if line.startswith("response")]
    assert responses == ["response true", "response none"]


def test_nonsense_is_named_and_survived(script):
    nonsense = [
        "xyzzy \x1b[2J",
        "é" * 100_000,
        "setoption",
        "setoption name colour value blue",
        "setoption name level value 7",
        "setoption name hash",
        "setoption name size value 3x3",
        "setoption name ownbook value perhaps",
    ]
    lines = script(*nonsense, "", "stop", "query weather", "isready")
    assert [line[:19] for line in lines[:-2]] == ["info string error: "] * (len(nonsense) + 1)
    assert lines[-2:] == ["response none", "readyok"]


def test_a_script_saved_on_windows(script):
    lines = script("\ufeffisready\r", "  position\tstartpos  moves 4 \r", "query p1turn\r")
    assert lines == ["readyok", "response false"]


@pytest.mark.parametrize(
    "limits",
    [
        "movetime 30",
        "movetime 0",
        "p1time 300 p2time 99999999 p1inc 10 p2inc 99999999",
        "p1time -5 p2time 0",
        "p1time 50 p2time 50 p1inc 99999999 movestogo 1",
        "depth 3",
        "nodes 1000",
        "nodes 0 ponder",
    ],
)
def test_every_limit_ends_a_search_that_has_no_end(engine, limits):
    engine.send("setoption name size value 10x10")
    assert 1 <= int(engine.go(limits)) <= 10


def test_it_reads_the_clock_of_the_side_to_move(engine):
    engine.send("setoption name size value 10x10", "position startpos moves 5")
    assert 1 <= int(engine.go("p1time 99999999 p2time 100 p1inc 99999999 p2inc 0")) <= 10


def test_with_no_time_it_still_wins_and_blocks(engine):
    for moves, column in (("1 2 1 2 1 2", "1"), ("1 2 1 2 7 2", "2")):
        engine.send(f"position startpos moves {moves}")
        assert engine.go("p1time 0 p2time 0") == column


def test_infinite_waits_for_stop_even_when_solved(engine):
    engine.send(f"position startpos moves {LATE}", "go infinite")
    while "score" not in engine.until("info")[-1]:
        pass
    engine.send("isready")
    assert not any(line.startswith("bestmove") for line in engine.until("readyok"))
    engine.send("stop", "stop")
    engine.until("bestmove")
    engine.send("isready")
    assert engine.until("readyok") == ["readyok"]


def test_stop_and_quit_end_a_long_search(engine):
    engine.send("setoption name size value 10x10", "setoption name threads value 2")
    engine.send("go movetime 99999999", "isready")
    engine.until("readyok")
    engine.send("stop")
    engine.until("bestmove")
    engine.send("go depth 99")
    assert "score" not in engine.until("info")[-1]


@pytest.mark.parametrize("option", ["level value 6", "hash value 4", "ownbook value false"])
def test_stop_is_heard_after_an_option_set_during_a_search(engine, option):
    engine.send("setoption name size value 10x10", "go movetime 99999999")
    engine.send(f"setoption name {option}", "isready")
    assert not any(line.startswith("bestmove") for line in engine.until("readyok"))
    engine.send("stop")
    engine.until("bestmove")
    assert 1 <= int(engine.go("nodes 1000")) <= 10


def test_an_option_set_during_a_search_holds_for_the_next(script):
    lines = script("go nodes 1", "setoption name ownbook value false", "go nodes 1000")
    with_book, without = (line for line in lines if line.startswith("info"))
    assert "score mate 21" in with_book
    assert "score" not in without


def test_the_end_of_input_stops_an_infinite_search(script):
    assert script("setoption name size value 10x10", "go infinite")[-1].startswith("bestmove ")


@pytest.mark.parametrize(
    ("moves", "score", "column"), [("4 4 5 5 3 3", "mate 1", "26"), ("4 4 5 5 3", "mate -1", "26")]
)
def test_a_proven_score_is_reported(script, moves, score, column):
    *_, info, move = script(f"position startpos moves {moves}", "go nodes 100000")
    assert info.startswith(f"info score {score} ")
    assert move[-1] in column


def test_level_and_seed_choose_as_the_move_command_does(engine, dropfour):
    engine.send("setoption name Level value 1", "position startpos moves 4 4")
    for seed in range(1, 6):
        engine.send(f"setoption name seed value {seed}")
        expected = dropfour("move", "44", "--level", 1, "--seed", seed).stdout.strip()
        assert engine.go("depth 1") == expected


def test_perfect_play_gives_the_second_player_6x4(engine):
    engine.send("setoption name size value 6x4", "setoption name Memory value 4", "uginewgame")
    moves = []
    while engine.query("gameover") == "false":
        moves.append(engine.go("movetime 99999999"))
        engine.send(f"position startpos moves {' '.join(moves)}")
    assert (engine.query("result"), len(moves)) == ("p2win", 24)
    assert engine.go("movetime 10") == "none"

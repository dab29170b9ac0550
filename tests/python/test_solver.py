import multiprocessing
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import dropfour
from dropfour import UNPLAYABLE, UNPROVEN, Board, Solver

BOOK = Path(__file__).resolve().parents[1] / "data" / "5x4-v1.book"
ENDLESS = Board(size=(10, 10))
PATIENCE = 120  # seconds; only a hang takes this long
SMALL_GAME = "33221155"


def letter(column):
    return None if column is None else "ABCDEFGHIJ"[column]


def test_published_scores():
    assert dropfour.solve("226744515337") == 7
    assert dropfour.solve("226744515337", weak=True) == 1
    assert dropfour.solve("1212121") == -18
    assert dropfour.solve(Board(size=(4, 4))) == 0


def test_analysis_agrees_with_the_program(program, late_positions):
    for moves in late_positions[:10]:
        [expected] = program("analyze", moves)
        analysis = dropfour.analyse(moves)
        assert analysis.complete
        assert (analysis.score, analysis.outcome) == (expected["score"], expected["outcome"])
        assert [
            (each.score, each.outcome, each.distance, each.best) if each else (None,) * 3 + (False,)
            for each in analysis.columns
        ] == [(c["score"], c["outcome"], c["in"], c["best"]) for c in expected["columns"]]
        assert [letter(each) for each in dropfour.best_line(moves)] == expected["best_line"]


@pytest.mark.parametrize("level", range(1, 7))
def test_the_bot_agrees_with_the_program(program, late_positions, level):
    moves = late_positions[level]
    [expected] = program("move", moves, "--level", level, "--seed", 2**40 + 5)
    assert letter(dropfour.move(moves, level, seed=2**40 + 5)) == expected["column"]


def test_review_agrees_with_the_program(program):
    [expected] = program("review", SMALL_GAME, "--size", "5x4")
    review = dropfour.review(Board(SMALL_GAME, size=(5, 4)))
    assert any(move.mistake for move in review.moves)
    for move, other in zip(review.moves, expected["moves"], strict=True):
        for key in ("judgement", "before", "after", "score_before", "score_after"):
            assert getattr(move, key) == other[key]
        assert (str(move.player), letter(move.better)) == (other["player"], other["better"])
        assert (move.reason and move.reason.text) == (other["reason"] and other["reason"]["text"])
    assert review.deciding_move + 1 == expected["deciding_move"]
    assert (vars(review.red), vars(review.gold)) == (expected["red"], expected["gold"])


def test_review_finds_the_lesson_of_a_game_lost_from_the_start(program):
    [expected] = program("review", "414731572")
    review = dropfour.review("414731572")
    assert (review.lost_from_start, review.lesson_move) == (dropfour.Color.GOLD, 5)
    assert review.complete
    findings = [move.finding and vars(move.finding) for move in review.moves]
    assert findings == [move["finding"] for move in expected["moves"]]
    assert not dropfour.review(Board("55", size=(10, 10)), time_limit=0.01).complete


def test_refusals():
    with pytest.raises(dropfour.MoveError, match="over"):
        dropfour.move("1212121")
    with pytest.raises(dropfour.PositionError, match="moves of a game"):
        dropfour.review(Board("4453").to_list())
    with pytest.raises(dropfour.PositionError, match=r"positions\[1\]: .*move 7"):
        dropfour.solve_batch([ENDLESS, "4444444"])
    with pytest.raises(TypeError, match="not one position"):
        dropfour.solve_batch("4453")
    with pytest.raises(ValueError, match="level"):
        dropfour.move("4453", 7)
    with pytest.raises(ValueError, match="time_limit"):
        dropfour.solve("4453", time_limit=0)
    with pytest.raises(ValueError, match="threads"):
        Solver(threads=0)
    with pytest.raises(dropfour.BookError):
        Solver(book=__file__)


def test_a_time_limit_leaves_no_guess():
    with pytest.raises(dropfour.TimeLimitError):
        dropfour.solve(ENDLESS, time_limit=0.01)
    analysis = dropfour.analyze(ENDLESS, time_limit=0.01)
    assert (analysis.complete, analysis.scores, analysis.best_moves) == (False, [None] * 10, [])
    assert dropfour.move(Board("12121", size=(10, 10)), time_limit=0.01) == 0
    [move] = dropfour.review(Board("5", size=(10, 10)), time_limit=0.01).moves
    assert (move.judgement, move.score_after, move.reason) == ("unjudged", None, None)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(("weak", "win"), [(False, 47), (True, 1)])
def test_a_batch_marks_what_its_time_limit_leaves_open(threads, weak, win):
    solver, limits = Solver(threads=threads, memory_mib=4), {"weak": weak, "time_limit": 0.01}
    assert solver.solve_batch([ENDLESS, Board("121212", size=(10, 10))], **limits) == [
        UNPROVEN,
        win,
    ]
    rows = solver.analyze_batch([ENDLESS, Board("12121", size=(10, 10))], **limits)
    assert rows == [[UNPROVEN] * 10, [UNPROVEN] + [-win] * 9]


def test_a_book_file_answers_without_search():
    with_book, without = Solver(book=BOOK, threads=2), Solver(book=False, threads=2)
    boards = [Board([column], size=(5, 4)) for column in range(5)]
    assert with_book.solve_batch(boards) == without.solve_batch(boards)
    assert with_book.nodes == 0 < without.nodes


@pytest.mark.parametrize("threads", [1, 3])
def test_batches_agree_with_the_program(program, late_positions, threads):
    positions = [*late_positions, "1212121"]
    answers = program("solve", "-a", *positions)
    rows = [[c["score"] if c["playable"] else UNPLAYABLE for c in a["columns"]] for a in answers]
    assert any(UNPLAYABLE in row for row in rows[:-1])
    solver = Solver(threads=threads)
    assert solver.analyze_batch(iter(positions)) == rows
    assert solver.solve_batch(positions) == [answer["score"] for answer in answers]
    planes = np.stack([Board(moves).to_planes() for moves in positions])
    scores = solver.analyze_batch(planes)
    assert (scores.shape, scores.dtype, scores.tolist()) == ((41, 7), np.int16, rows)
    outcomes = np.where(scores == UNPLAYABLE, UNPLAYABLE, np.sign(scores))
    assert np.array_equal(solver.analyze_batch(planes, weak=True), outcomes)
    assert solver.analyze_batch([]) == []
    assert solver.analyze_batch(planes[:0]).shape == (0, 7)


def test_threads_may_share_a_solver(late_positions):
    with ThreadPoolExecutor(4) as pool:
        scores = list(pool.map(Solver().solve, late_positions))
    assert scores == dropfour.solve_batch(late_positions)


def test_a_search_releases_the_gil():
    """With no forced switches, only C can let the other thread run."""
    solver, go, ran = Solver(threads=1), threading.Event(), []
    solver.solve("1212121")
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        threading.Thread(target=lambda: ran.append(go.wait())).start()
        go.set()
        deadline = time.monotonic() + PATIENCE
        while not ran:
            assert time.monotonic() < deadline
            solver.analyze(ENDLESS, time_limit=0.01)
    finally:
        sys.setswitchinterval(interval)


def test_a_process_forked_during_a_search_can_solve():
    solver = Solver(threads=1)
    with solver._turn():
        child = multiprocessing.get_context("fork").Process(
            target=lambda: sys.exit(-solver.solve("1212121")), daemon=True
        )
        child.start()
    child.join(PATIENCE)
    assert child.exitcode == 18


@pytest.mark.parametrize(
    ("call", "threads"),
    [("solve(board)", 1), ("review(board)", 1), ("analyze_batch([board] * 9)", 3)],
)
def test_ctrl_c_stops_a_search_and_the_solver_goes_on(call, threads):
    script = f"""
import signal, threading, dropfour
signal.signal(signal.SIGINT, signal.default_int_handler)
board, solver = dropfour.Board("5", size=(10, 10)), dropfour.Solver(threads=3, memory_mib=4)
run = dropfour._search.Search.run
all_search = threading.Barrier({threads}, lambda: print("searching", flush=True))

def announce(search, function, *arguments, **options):
    def first_slice(*values):
        status = function(*values)
        if not hasattr(search, "announced"):
            search.announced = True
            all_search.wait({PATIENCE})
        return status
    return run(search, first_slice, *arguments, **options)

dropfour._search.Search.run = announce
try:
    solver.{call}
except KeyboardInterrupt:
    dropfour._search.Search.run = run
    print(solver.solve_batch(["1212121", "121212"]))
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as child:
        try:
            assert child.stdout.readline() == b"searching\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=PATIENCE)[0] == b"[-18, 18]\n"
        finally:
            child.kill()


def test_a_small_board_without_a_book_has_the_default_limit():
    solver = dropfour.Solver(threads=1, memory_mib=1)
    assert solver.move(dropfour.Board("", size=(10, 4))) in range(10)


def test_a_game_without_moves_has_an_empty_review():
    assert dropfour.review("").moves == ()

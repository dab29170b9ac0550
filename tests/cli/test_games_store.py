"""That games outlast crashes, restarts and a full disk, and that a bad database is left alone."""

import http.client
import random
import resource
import shutil
import signal
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from friends import Game
from serving import PATIENCE, serving, wait_until

FIRST_VERSION = Path(__file__).parents[1] / "data" / "games-v1.db"
DRAWN_GAME = "ABABBABACDCDDCDC"
DAY = 86400


def execute(folder, script):
    with closing(sqlite3.connect(folder / "games.db")) as database:
        database.executescript(script)


def contents(folder):
    """The shared-memory index is scratch space, which any reader rebuilds."""
    return {
        file.name: file.read_bytes() for file in folder.iterdir() if file.name != "games.db-shm"
    }


def play_until_cut_off(server, acknowledged, progress):
    try:
        while True:
            game = Game(server, size="4x4")
            acknowledged[game] = 0
            for ply, column in enumerate(DRAWN_GAME):
                game.act(("red", "gold")[ply % 2], "moves", ply=ply, column=column)
                acknowledged[game] = ply + 1
                progress.release()
    except (OSError, http.client.HTTPException):
        return


def test_every_acknowledged_move_outlasts_kill_9(program, tmp_path):
    chance = random.Random()
    acknowledged = {}
    for _ in range(8):
        with serving(program, "--data", tmp_path, status=-signal.SIGKILL) as server:
            for game, count in acknowledged.items():
                game.server = server
                state = game.state()
                assert count <= state["ply"] <= count + 1
                played = "".join(str("ABCD".index(each) + 1) for each in DRAWN_GAME[: state["ply"]])
                assert state["moves"] == (played or "start")
                acknowledged[game] = len(DRAWN_GAME)
                if not state["over"]:
                    assert game.play(DRAWN_GAME[state["ply"] :])["ending"] == "full_board"
            progress = threading.Semaphore(0)
            with ThreadPoolExecutor(8) as pool:
                players = [
                    pool.submit(play_until_cut_off, server, acknowledged, progress)
                    for _ in range(8)
                ]
                has_load = all(
                    progress.acquire(timeout=PATIENCE) for _ in range(chance.randrange(10, 150))
                )
                time.sleep(chance.uniform(0, 0.01))
                server.process.kill()
            assert has_load
            assert [player.result() for player in players] == [None] * 8


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_time_while_the_server_is_down_is_charged_to_nobody(program, tmp_path, stop):
    with serving(
        program, "--data", tmp_path, status=-stop if stop == signal.SIGKILL else 0
    ) as first:
        game = Game(first, clock={"initial": 1000})
        started = time.monotonic()
        game.play("D")
        events = game.events("red")

        def saved_time():
            with closing(sqlite3.connect(tmp_path / "games.db")) as database:
                query = "SELECT ms - clocks_read FROM server_time, games"
                return database.execute(query).fetchone()[0] / 1000

        wait_until(saved_time)
        thought = saved_time()
        first.process.send_signal(stop)
        first.process.wait(PATIENCE)
        up = time.monotonic() - started
        events.close()
    time.sleep(0.5)
    restarted = time.monotonic()
    with serving(program, "--data", tmp_path) as game.server:
        state = game.state()
        up += time.monotonic() - restarted
        assert thought - 0.002 <= 1000 - state["clock"]["gold"] <= up
        assert (state["clock"]["running"], state["connected"]["red"]) == ("gold", False)
        assert game.play("D")["moves"] == "44"


def test_a_flag_falls_after_a_restart_with_nobody_asking(program, tmp_path):
    with serving(program, "--data", tmp_path) as server:
        Game(server, clock={"initial": 1000}).play("D")
    execute(tmp_path, "UPDATE server_time SET ms = (SELECT flag_falls - 100 FROM games)")
    with (
        serving(program, "--data", tmp_path),
        closing(sqlite3.connect(tmp_path / "games.db")) as db,
    ):
        wait_until(lambda: db.execute("SELECT winner FROM games").fetchall() == [(1,)])


def test_a_full_disk_refuses_changes_and_loses_none(program, tmp_path):
    options = {"complaint": "cannot keep games", "status": -signal.SIGKILL}
    with serving(program, "--data", tmp_path, **options) as server:
        game = Game(server, size="4x4")
        events = game.events()
        room = (tmp_path / "games.db-wal").stat().st_size + 50_000
        unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, unlimited[1]))
        for ply, column in enumerate(DRAWN_GAME):
            reply = game.act(("red", "gold")[ply % 2], "moves", None, ply=ply, column=column)
            if "error" in reply:
                break
        assert (reply["code"], "disk" in reply["error"], ply > 0) == ("not_saved", True, True)
        server.post("/games", status=507)
        assert game.state()["ply"] == ply
        server.ask("solve", pos="1212121")

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
        game.play(DRAWN_GAME[ply : ply + 2])
        assert [events.next()["ply"] for _ in range(ply + 3)] == list(range(ply + 3))
        server.process.kill()
    with serving(program, "--data", tmp_path) as game.server:
        assert game.state()["ply"] == ply + 2


def overwrite(folder, offset, count):
    with (folder / "games.db").open("r+b") as file:
        file.seek(offset)
        file.write(b"\xa5" * count)


def leave_newer_with_a_log(folder):
    """As a crash of a later release would."""
    with closing(sqlite3.connect(folder / "games.db")) as database:
        database.execute("PRAGMA user_version = 99")
        left = contents(folder)
    for name, content in left.items():
        (folder / name).write_bytes(content)


def make_games_read_only(folder):
    execute(folder, "ALTER TABLE games RENAME TO kept")
    execute(folder, "CREATE VIEW games AS SELECT * FROM kept")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda folder: execute(folder, "PRAGMA user_version = 99"), "newer"),
        (leave_newer_with_a_log, "newer"),
        (lambda folder: execute(folder, "PRAGMA application_id = 0"), "not a database of dropfour"),
        (lambda folder: execute(folder, "DROP TABLE games"), "damaged"),
        (lambda folder: execute(folder, "DROP TABLE server_time"), "damaged"),
        (make_games_read_only, "cannot be used"),
        (lambda folder: overwrite(folder, 0, 100), "damaged"),
        (lambda folder: overwrite(folder, 4096, 4096), "damaged"),
        (lambda folder: overwrite(folder, 3 * 4096 - 20, 10), "damaged"),
        (
            lambda folder: (folder / "games.db").write_bytes(FIRST_VERSION.read_bytes()[:9000]),
            "damaged",
        ),
    ],
)
def test_a_bad_database_is_refused_and_left_untouched(dropfour, tmp_path, spoil, cause):
    shutil.copy(FIRST_VERSION, tmp_path / "games.db")
    spoil(tmp_path)
    before = contents(tmp_path)
    refused = dropfour("serve", "--port", 0, "--data", tmp_path, status=1, timeout=PATIENCE)
    assert cause in refused.stderr
    assert str(tmp_path) in refused.stderr
    assert contents(tmp_path) == before


def test_the_first_version_of_the_database_opens(program, tmp_path):
    shutil.copy(FIRST_VERSION, tmp_path / "games.db")
    execute(tmp_path, f"UPDATE games SET changed = {int(time.time())}")
    path = "/games/d2388ba32659230fc4523aa5"
    with serving(program, "--data", tmp_path) as server:
        state = server.post(
            f"{path}/draw", {"action": "accept"}, token="fd91fffe013d2efe16e1bd44223a019c"
        )
    assert (state["moves"], state["first"], state["width"], state["round"]) == ("332", "gold", 5, 2)
    assert (state["series"], state["clock"]["increment"]) == ({"red": 1, "gold": 0, "draws": 1}, 3)


def test_one_damaged_game_spoils_no_other(program, tmp_path):
    with serving(program, "--data", tmp_path) as server:
        spoiled, sound = Game(server), Game(server)
        execute(tmp_path, f"UPDATE games SET moves = 'AAAAAAA' WHERE id = '{spoiled.made['id']}'")
        assert spoiled.state(500)["code"] == "damaged"
        assert sound.play("D")["moves"] == "4"


def test_tokens_are_stored_hashed(program, tmp_path):
    with serving(program, "--data", tmp_path) as server:
        game = Game(server)
        stored = b"".join(contents(tmp_path).values())
    assert game.made["id"].encode() in stored
    for token in game.tokens.values():
        assert token.encode() not in stored
        assert bytes.fromhex(token) not in stored


def test_abandoned_games_expire(program, tmp_path):
    kept, expired = [], []
    with serving(program, "--data", tmp_path) as server:
        for join, columns, days in [(False, "", 14), (True, "ABABABA", 30), (True, "A", 90)]:
            for games, age in [(kept, days - 0.5), (expired, days + 0.5)]:
                games.append(game := Game(server, join))
                game.play(columns)
                where = f"id = '{game.made['id']}'"
                execute(tmp_path, f"UPDATE games SET changed = changed - {age * DAY} WHERE {where}")
    with serving(program, "--data", tmp_path) as server:
        for game in kept + expired:
            game.server = server
            game.state(200 if game in kept else 404)


def test_the_users_folder_is_left_alone_until_a_game_is_made(program, tmp_path):
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": ""}
    with serving(program, environment=home) as server:
        server.ask("solve", pos="1212121")
        server.ask("health")
        assert list(tmp_path.iterdir()) == []
        game = Game(server)
    assert (tmp_path / ".local/share/dropfour/games.db").exists()
    with serving(program, environment=home) as game.server:
        game.play("D")


def test_two_servers_share_no_folder_but_both_analyse(program, dropfour, tmp_path):
    home = {"XDG_DATA_HOME": str(tmp_path)}
    with serving(program, environment=home, complaint="another server") as second:
        with serving(program, environment=home) as first:
            game = Game(first)
            assert "another server" in second.post("/games", status=503)["error"]
            second.ask("solve", pos="1212121")
            named = dropfour("serve", "--port", 0, "--data", tmp_path / "dropfour", status=1)
            assert "another server" in named.stderr
        game.server = second
        game.play("D")


@pytest.mark.parametrize("home", ["/dev/null", ""])
def test_analysis_needs_no_home(program, home):
    environment = {"HOME": home, "XDG_DATA_HOME": ""}
    with serving(program, environment=environment, complaint="cannot keep games") as server:
        assert server.post("/games", status=503)["code"] == "unavailable"
        server.ask("solve", pos="1212121")

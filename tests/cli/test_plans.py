"""The plan and course commands. Their JSON is played out by the words of the manual."""

import json
import random
import subprocess
import time

from serving import serving

PATIENT = ("--time-limit", 300)


def columns_after(moves, width=7):
    columns = [[] for _ in range(width)]
    for ply, move in enumerate("" if moves == "start" else moves):
        columns[int(move) - 1].append(ply % 2)
    return columns


def makes_four(columns, side, column, row):
    def has(x, y):
        return 0 <= x < len(columns) and 0 <= y < len(columns[x]) and columns[x][y] == side

    return row < 6 and any(
        all(has(column + step * dx, row + step * dy) for step in range(low, low + 4) if step)
        for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]
        for low in range(-3, 1)
    )


def wins(columns, side):
    return [x for x in range(7) if makes_four(columns, side, x, len(columns[x]))]


def name(column, row):
    return f"{'ABCDEFG'[column]}{row + 1}"


def allowed(plan, columns, side, last):
    if forced := wins(columns, side) or wins(columns, 1 - side):
        return forced
    safe = [
        x
        for x in range(7)
        if len(columns[x]) < 6 and not makes_four(columns, 1 - side, x, len(columns[x]) + 1)
    ]
    for rule in plan["rules"]:
        if rule["after"] is None or name(last, len(columns[last]) - 1) in rule["after"]:
            take = [name(last, len(columns[last]))] if rule["take"] == "above" else rule["take"]
            if named := [x for x in safe if name(x, len(columns[x])) in take]:
                return named
    return []


def play_out(plan, chance):
    """The outcome for the plan's player, against replies that do not lose at once if any can."""
    columns = columns_after(plan["moves"])
    side = sum(map(len, columns)) % 2
    move = "ABCDEFG".index(plan["move"])
    while move not in wins(columns, side):
        columns[move].append(side)
        assert not wins(columns, 1 - side)
        free = [x for x in range(7) if len(columns[x]) < 6]
        lasting = [x for x in free if not makes_four(columns, side, x, len(columns[x]) + 1)]
        if free:
            reply = chance.choice(wins(columns, side) or lasting or free)
            columns[reply].append(1 - side)
        if all(len(column) == 6 for column in columns):
            return "draw"
        move = chance.choice(allowed(plan, columns, side, reply))
    return "win"


def test_the_json_of_plans_means_what_the_manual_says(dropfour):
    positions = dropfour("generate", "--calm", "--count", 40, "--discs", 24, "--seed", 5).stdout
    games = "\n".join(line.split()[0] for line in positions.splitlines())
    plans = [
        json.loads(line)
        for line in dropfour("plan", "--json", *PATIENT, stdin=games).stdout.splitlines()
    ]
    scores = [int(line.split()[1]) for line in dropfour("solve", stdin=games).stdout.splitlines()]
    assert [plan["goal"] for plan in plans] == [
        "win" if score > 0 else "draw" if score == 0 else None for score in scores
    ]
    assert sum(bool(plan["rules"]) for plan in plans) >= 5
    chance = random.Random(1)
    for plan in plans:
        for _ in range(5 if plan["rules"] is not None else 0):
            assert play_out(plan, chance) in ("win", plan["goal"])


def test_a_plan_in_words(dropfour):
    printed = dropfour("plan", "4244462411223467", *PATIENT).stdout
    assert "then follow 1 rule." in printed
    assert "  1. Answer on top. (follow-up)\n" in printed
    assert "follow-up: Drop in the column that they have just dropped in." in printed
    assert "Gold loses against best play" in dropfour("plan", "33445", *PATIENT).stdout


def test_why_a_plan_works(dropfour):
    def why(moves):
        return json.loads(dropfour("plan", moves, "--json", *PATIENT).stdout)["why"]

    assert why("121212") == "That drop completes four."
    # In the end they have a choice of threats to open, so the sentence may not promise one.
    assert why("7131647114576446424321712722").endswith(
        "waiting: they run out of safe drops, and have to drop right beneath a threat of yours. "
        "That is zugzwang."
    )


def test_a_seed_repeats_its_plan(dropfour):
    ask = ("plan", "4357343433744", "--json", "--seed", 9, *PATIENT)
    assert dropfour(*ask).stdout == dropfour(*ask).stdout


def test_an_unproven_position_is_not_called_lost(dropfour):
    result = dropfour("plan", "start", "--size", "10x10", "--json", "--time-limit", 0.05, status=1)
    plan = json.loads(result.stdout)
    assert (plan["goal"], plan["move"], plan["rules"]) == ("unknown", None, None)
    assert "--time-limit" in result.stderr
    assert "over" in dropfour("plan", "1212121", status=1).stderr


def test_the_server_gives_the_commands_plan(dropfour, program):
    with serving(program, *PATIENT) as server:
        served = server.ask("plan", pos="4333345447473342", time_limit=300)
    assert served == json.loads(dropfour("plan", "4333345447473342", "--json", *PATIENT).stdout)


def test_the_courses_json_leaves_no_reply_unanswered(dropfour):
    cards = [json.loads(line) for line in dropfour("course", "--json").stdout.splitlines()]
    assert (cards[0]["moves"], cards[0]["move"], cards[0]["rules"]) == ("start", "D", None)
    known = {str(columns_after(card["moves"])) for card in cards}

    def answer_all(columns, move):
        columns[move].append(0)
        assert not wins(columns, 1)
        for reply in (x for x in range(7) if len(columns[x]) < 6):
            columns[reply].append(1)
            if not (wins(columns, 0) or str(columns) in known or str(columns[::-1]) in known):
                answer_all(columns, wins(columns, 1)[0])
            columns[reply].pop()
        columns[move].pop()

    chance = random.Random(2)
    for card in cards:
        if card["rules"] is None:
            answer_all(columns_after(card["moves"]), "ABCDEFG".index(card["move"]))
    for card in chance.sample([card for card in cards if card["rules"]], 100):
        assert play_out(card, chance) == "win"


def test_the_course_says_where_a_game_left_it(dropfour):
    assert dropfour("course", "3444").stdout.startswith("Move 1 left the course, which plays D.")
    kept = json.loads(dropfour("course", "44", "--json").stdout)
    assert kept["left_at"] is None
    assert kept["columns"] == [kept["card"]["move"]] == ["D"]
    assert "7x6" in dropfour("course", "44", "--size", "8x7", status=1).stderr
    assert "Drop in D.\n\nThe game keeps" in dropfour("course", "44", "4444").stdout


def test_the_course_refuses_options_that_it_would_ignore(dropfour):
    assert "7x6" in dropfour("course", "--size", "8x7", status=2).stderr
    assert "--make" in dropfour("course", "--rounds", 2, status=2).stderr


def test_a_board_with_no_order_of_moves_gets_its_card(dropfour):
    def ask(games, **options):
        grids = dropfour("convert", "--to", "grid", stdin="\n".join(games)).stdout
        return dropfour("course", "--file", "-", "--json", stdin=grids, **options)

    cards = [json.loads(line) for line in dropfour("course", "--json").stdout.splitlines()[:100]]
    places = [json.loads(line) for line in ask(card["moves"] for card in cards).stdout.splitlines()]
    assert [(place["left_at"], place["columns"], place["card"]["rules"]) for place in places] == [
        (None, [card["move"]], card["rules"]) for card in cards
    ]
    assert "no card of the course" in ask(["1177"], status=1).stderr


def test_making_a_course_goes_on_after_a_kill(program, dropfour, tmp_path):
    journal = tmp_path / "journal"

    def studies():
        return journal.read_text().split("\n")[1:-1] if journal.exists() else []

    def run_until(count):
        with subprocess.Popen([program, "course", "--make", journal, "--threads", "1"]) as maker:
            while len(studies()) < count and maker.poll() is None:
                time.sleep(0.05)
            maker.kill()
        return studies()

    before = run_until(2)
    with journal.open("a") as cut:
        cut.write("444444\t0\twin")
    after = run_until(len(before) + 3)
    assert after[: len(before)] == before
    boards = [line.split("\t")[0] for line in after if not line.endswith("?")]
    assert len(set(boards)) == len(boards) > len(before)

    journal.write_text("my notes\n")
    assert "not a journal" in dropfour("course", "--make", journal, status=1).stderr
    assert journal.read_text() == "my notes\n"
